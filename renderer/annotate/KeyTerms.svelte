<script lang="ts">
  const { topic }: { topic: string } = $props();
</script>

<p class="soft">{topic}</p>
