<!-- @component A form for a method's parameters, made from its JSON schema. Only valid values reach `onchange`. -->
<script lang="ts">
  import type { Choice, MethodInfo } from '../../app/model/recipe.ts';

  interface Property {
    description?: string;
    default?: unknown;
    type?: string;
    enum?: string[];
    minimum?: number;
    exclusiveMinimum?: number;
    maximum?: number;
    /** A value that may also be null, which an empty field stands for. */
    anyOf?: Property[];
  }

  interface Props {
    schema: MethodInfo['params'];
    /** Those that are left out have their defaults. */
    values: Choice['params'];
    /** Gets the parameters that differ from their defaults. */
    onchange: (values: Choice['params']) => void;
    /** Hears whether every field holds a valid value. While one does not, `values` are not what the form shows. */
    onvalidity: (valid: boolean) => void;
  }
  const { schema, values, onchange, onvalidity }: Props = $props();

  const id = $props.id();
  const properties = $derived(Object.entries<Property>(schema.properties ?? {}));
  let problems = $state<Record<string, string>>({});

  function set(key: string, value: unknown): void {
    const all = Object.entries({ ...values, [key]: value });
    onchange(Object.fromEntries(all.filter(([name, given]) => given !== schema.properties?.[name]?.default)));
  }

  function setNumber(key: string, field: HTMLInputElement, { exclusiveMinimum }: Property, fallback: unknown): void {
    const tooLow = exclusiveMinimum !== undefined && field.valueAsNumber <= exclusiveMinimum;
    problems[key] = tooLow ? `It must be above ${exclusiveMinimum}.` : field.validationMessage;
    onvalidity(!Object.values(problems).some(Boolean));
    if (!problems[key]) set(key, field.value === '' ? fallback : field.valueAsNumber);
  }
</script>

<div class="params">
  {#each properties as [key, property] (key)}
    {const shape = $derived(property.anyOf?.[0] ?? property)}
    {const value = $derived(key in values ? values[key] : property.default)}
    {const field = $derived({ id: `${id}-${key}`, 'aria-describedby': `${id}-${key}-about` })}
    <label for={field.id}><code>{key}</code></label>
    {#if shape.type === 'boolean'}
      <input {...field} type="checkbox" checked={!!value} onchange={(event) => set(key, event.currentTarget.checked)} />
    {:else if shape.enum}
      <select {...field} {value} onchange={(event) => set(key, event.currentTarget.value)}>
        {#each shape.enum as option (option)}<option>{option}</option>{/each}
      </select>
    {:else if shape.type === 'string'}
      <input {...field} {value} onchange={(event) => set(key, event.currentTarget.value)} />
    {:else}
      <input
        {...field}
        type="number"
        {value}
        placeholder={String(property.default ?? 'automatic')}
        min={shape.minimum ?? shape.exclusiveMinimum}
        max={shape.maximum}
        step={shape.type === 'integer' ? 1 : 'any'}
        aria-invalid={!!problems[key]}
        onchange={(event) => setNumber(key, event.currentTarget, shape, property.default)}
      />
    {/if}
    <span id={field['aria-describedby']} class="soft">
      {property.description}
      {#if problems[key]}<span class="problem" role="alert">{problems[key]}</span>{/if}
    </span>
  {:else}
    <p class="soft">This method has no parameters.</p>
  {/each}
</div>

<style>
  .params {
    display: grid;
    grid-template-columns: minmax(112px, max-content) 132px 1fr;
    align-items: center;
    gap: var(--space-2) var(--space-3);
  }
  input[type='checkbox'] {
    justify-self: start;
  }
  span {
    font-size: var(--text-s);
  }
  .problem {
    display: block;
    color: var(--danger);
  }
  p {
    grid-column: 1 / -1;
  }
</style>
