import type { Client, Sink } from "graphql-ws";
import type { GraphQLResponse, RequestParameters, Variables } from "relay-runtime";
import { Environment, Network, Observable } from "relay-runtime";

/** Make one for each signed-in user, since a table's fields depend on who is looking. */
export function createEnvironment(socket: Client): Environment {
  const send = ({ text }: RequestParameters, variables: Variables) =>
    Observable.create<GraphQLResponse>((sink) => socket.subscribe({ query: text ?? "", variables }, sink as Sink));
  return new Environment({ network: Network.create(send, send), getDataID: (object) => object.nodeId });
}
