// Prints the results of the GraphQL over HTTP audit for the endpoint given.
import { auditServer } from "graphql-http";
import { argument } from "./seat";

const results = await auditServer({ url: argument(0) });
console.log(JSON.stringify(results.map((result) => ({ ...result, response: undefined }))));
