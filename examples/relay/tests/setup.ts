// Any warning of Relay or React fails the test that caused it.
import { cleanup, configure } from "@testing-library/react";
import { beforeEach, expect, vi } from "vitest";

configure({ asyncUtilTimeout: 20_000 });

beforeEach(() => {
  const logs = [vi.spyOn(console, "warn"), vi.spyOn(console, "error")];
  return () => {
    cleanup();
    const logged = logs.flatMap((log) => log.mock.calls);
    vi.restoreAllMocks();
    expect(logged).toEqual([]);
  };
});
