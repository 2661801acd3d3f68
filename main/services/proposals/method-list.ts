// The command line reaches the registry only through the services.
export { describeMethods } from '../../../app/methods/registry.ts';
export { PROPOSAL_STAGES } from '../../../app/methods/pipeline.ts';
