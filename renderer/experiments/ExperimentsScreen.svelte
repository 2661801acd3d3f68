<script lang="ts">
  import Empty from '../shared/Empty.svelte';
</script>

<Empty title="This screen is not built yet" />
