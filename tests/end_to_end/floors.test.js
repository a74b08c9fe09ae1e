import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";

import { scratch } from "./support.js";

test("the lint refuses an include that runs upwards or sideways", (t) => {
  const check = (file, included) => {
    const cwd = scratch(t);
    mkdirSync(join(cwd, dirname(file)), { recursive: true });
    writeFileSync(join(cwd, file), `#include "${included}"\n`);
    return spawnSync(resolve("cmake/check-includes"), { cwd }).status;
  };
  assert.equal(check("firmware/table/a.cpp", "firmware/store/library.hpp"), 0);
  assert.equal(check("firmware/store/a.cpp", "firmware/table/live_table.hpp"), 1);
  assert.equal(check("firmware/table/a.cpp", "firmware/hall/wall.hpp"), 1);
  assert.equal(check("firmware/cli/a.cpp", "../table/live_table.hpp"), 1);
  assert.equal(check("engine/clock/a.hpp", "engine/record/record.hpp"), 1);
  assert.equal(check("ui/console/a.cpp", "vision/grid/grid.hpp"), 1);
});
