import { config } from 'zod';

// zod tries `new Function` when a schema is made, and the content policy reports each try. This must load first.
config({ jitless: true });
