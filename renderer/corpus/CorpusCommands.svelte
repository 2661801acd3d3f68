<!-- @component Importing and exporting, from any screen. -->
<script lang="ts">
  import type { ChosenPath } from '../../app/api/request.ts';

  export function importPaths(_paths: ChosenPath[]): Promise<void> {
    return Promise.resolve();
  }
</script>
