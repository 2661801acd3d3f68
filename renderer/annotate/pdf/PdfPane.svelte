<script lang="ts">
  import type { SentenceMarks } from '../sentence-marks.ts';

  interface Props {
    topic: string;
    work: string;
    marks: Map<number, SentenceMarks>;
    cursor: { sentence: number; centre: boolean };
    onpick?: (sentence: number) => void;
  }
  const { work }: Props = $props();
</script>

{work}
