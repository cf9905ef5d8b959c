// graphql-ws with the reference executor.
import { execute, subscribe } from "graphql";
import { serve } from "./graphql-server.js";

serve({ execute, subscribe });
