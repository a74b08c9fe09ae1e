import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";

const script = "hardware/set-up";
const config = "boot/firmware/config.txt";
const cmdline = "boot/firmware/cmdline.txt";
const panel = "lib/firmware/panel.bin";
const modules = "etc/modules-load.d/kiroku.conf";
const journal = "etc/systemd/journald.conf.d/kiroku-log.conf";
const start = "# Start of Kiroku block";
const end = "# End of Kiroku block";
const block = new RegExp(`${start}[^]*?${end}\r?\n`);

const stock = {
  [config]: "dtparam=audio=on\ncamera_auto_detect=1\ndtoverlay=vc4-kms-v3d\n\n[cm4]\notg_mode=1\n",
  [cmdline]: "console=tty1 root=/dev/mmcblk0p2 rootwait\n",
};

/** A folder that stands in for a mounted card. A file given as null is left out. */
function makeCard(t, files = {}) {
  const root = fs.mkdtempSync(join(tmpdir(), "kiroku test-"));
  t.after(() => fs.rmSync(root, { recursive: true, force: true }));
  const path = (name) => join(root, name);
  const read = (name) => fs.readFileSync(path(name), "latin1");
  const write = (name, text) => {
    fs.mkdirSync(dirname(path(name)), { recursive: true });
    fs.writeFileSync(path(name), text, "latin1");
  };
  const names = () => fs.readdirSync(root, { recursive: true }).sort();
  const snapshot = () =>
    names().map((name) => {
      const status = fs.lstatSync(path(name));
      return [name, status.ino, status.mtimeMs, status.isFile() && read(name)];
    });
  const run = (...options) => spawnSync(script, ["--root", root, ...options], { encoding: "utf8" });
  const setUp = (...options) => {
    const { status, stdout, stderr } = run(...options);
    assert.deepEqual([status, stderr], [0, ""]);
    return stdout;
  };
  for (const [name, text] of Object.entries({ ...stock, ...files })) if (text !== null) write(name, text);
  return { root, path, read, names, snapshot, run, setUp };
}

function assertRefused(card, message, run = card.run) {
  const before = card.snapshot();
  const { status, stdout, stderr } = run();
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /^kiroku-set-up: .*\n$/);
  assert.match(stderr, message);
  assert.deepEqual(card.snapshot(), before);
}

/** Prepares to run the script as someone other than root, even when root runs the tests. */
function asOrdinaryUser(card) {
  fs.chmodSync(card.root, 0o755);
  fs.copyFileSync(script, card.path("set-up"));
  const user = process.geteuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  return (...options) => spawnSync("bash", ["set-up", ...options], { cwd: card.root, encoding: "utf8", ...user });
}

/** Reads panel.bin as the kernel does, into arrays of a command and its parameters. */
function panelRecords(card) {
  assert.equal(card.read(panel).slice(0, 16), "MIPI DBI\0\0\0\0\0\0\0\x01");
  const bytes = [...fs.readFileSync(card.path(panel)).subarray(16)];
  const records = [];
  while (bytes.length > 0) {
    const [command, count] = bytes.splice(0, 2);
    assert.ok(count <= bytes.length, `the record of command ${command} is cut short`);
    records.push([command, ...bytes.splice(0, count)]);
  }
  return records;
}

function keyCodes(card) {
  const keys = [...card.read(config).matchAll(/^dtoverlay=gpio-key,gpio=(\d+),keycode=(\d+),label=(\w)$/gm)];
  return keys.map(([, gpio, code, label]) => `${label} ${gpio} ${code}`);
}

test("a fresh card gets the block, the console setting, the module, a lasting log and backups", (t) => {
  const card = makeCard(t);
  assert.match(card.setUp(), /when the Pi next starts/);

  const [added] = card.read(config).match(block);
  const settings = added.split("\n").filter((line) => !line.startsWith("#"));
  assert.equal(card.read(config), `${stock[config].replace("audio=on", "audio=off")}\n${added}`);
  assert.equal(settings[0], "[all]");
  for (const line of [
    "camera_auto_detect=1",
    "dtparam=audio=off",
    "dtoverlay=pwm,pin=12,func=4",
    "gpio=17,22,27=op,dh",
  ]) {
    assert.ok(settings.includes(line), line);
  }
  assert.doesNotMatch(added, /.{80}/);
  assert.deepEqual(keyCodes(card), ["A 5 256", "B 6 257", "X 16 258", "Y 24 259"]);
  assert.equal(card.read(cmdline), "console=tty1 root=/dev/mmcblk0p2 rootwait fbcon=map:9\n");
  assert.match(card.read(journal), /^\[Journal\]\nStorage=persistent$/m);
  assert.match(card.read(modules), /^panel_mipi_dbi$/m);
  assert.deepEqual(
    card.names().filter((name) => fs.statSync(card.path(name)).isFile()),
    [cmdline, `${cmdline}.kiroku-backup`, config, `${config}.kiroku-backup`, modules, journal, panel],
  );
});

test("twice is the same as once", (t) => {
  const card = makeCard(t);
  card.setUp();
  const once = card.snapshot();
  assert.match(card.setUp(), /nothing changed/);
  assert.deepEqual(card.snapshot(), once);
});

for (const [kind, owners, newline] of [
  ["LF line ends", "# caf\xe9 \\n $HOME %s *\n\n  -n \t\n#dtparam=audio=on\n", "\n"],
  ["CRLF line ends", "arm_boost=1\r\n\r\n[pi5]\r\n", "\r\n"],
  ["no final newline", "arm_boost=1\ngpu_mem=64", "\n"],
  ["nothing in it", "", "\n"],
]) {
  test(`a config.txt with ${kind} is kept byte for byte`, (t) => {
    const card = makeCard(t, { [config]: owners });
    card.setUp();
    const text = card.read(config);
    assert.ok(text.startsWith(owners));
    assert.match(text.slice(owners.length).replace(block, ""), /^[\r\n]+$/);
    assert.deepEqual(new Set(text.match(/\r?\n/g)), new Set([newline]));
    assert.match(card.setUp(), /nothing changed/);
  });
}

test("an old block is replaced where it stands", (t) => {
  const card = makeCard(t, { [config]: `before=1\n${start} \nstale=1\n${end}\nafter=1\n` });
  card.setUp();
  assert.equal(card.read(config).replace(block, "BLOCK\n"), "before=1\nBLOCK\nafter=1\n");
  assert.doesNotMatch(card.read(config), /stale/);
});

test("only the settings that contradict the block are corrected", (t) => {
  const lines = [
    ["dtparam=audio=on\r", "dtparam=audio=off\r"],
    ["dtparam=audio", "dtparam=audio=off"],
    ["dtparam=i2c_arm=on,audio=1,spi=on", "dtparam=i2c_arm=on,audio=off,spi=on"],
    ["camera_auto_detect=0", "camera_auto_detect=1"],
    ["dtparam=audio_pins=on", "dtparam=audio_pins=on"],
    ["dtoverlay=vc4-kms-v3d,audio=on", "dtoverlay=vc4-kms-v3d,audio=on"],
  ];
  const card = makeCard(t, { [config]: lines.map(([before]) => `${before}\n`).join("") });
  card.setUp();
  assert.deepEqual(
    card.read(config).split("\n", lines.length),
    lines.map(([, after]) => after),
  );
});

test("cmdline.txt stays one line, with one console map", (t) => {
  for (const [before, after] of [
    ["rootwait", "rootwait fbcon=map:9"],
    ["rootwait \r\n\r\n", "rootwait fbcon=map:9 \r\n\r\n"],
    ["fbcon=map:10 rootwait\n", "fbcon=map:9 rootwait\n"],
    ["rootwait fbcon=rotate:1\n", "rootwait fbcon=rotate:1 fbcon=map:9\n"],
    ["rootwait fbcon=rotate:1,map:0\n", "rootwait fbcon=rotate:1,map:9\n"],
  ]) {
    const card = makeCard(t, { [cmdline]: before });
    card.setUp();
    assert.equal(card.read(cmdline), after);
  }
});

test("panel.bin is well-formed records that reset, set up and wake the panel", (t) => {
  const card = makeCard(t);
  card.setUp();
  const records = panelRecords(card);
  assert.deepEqual(records.slice(0, 4), [[0x01], [0, 150], [0x36, 0xb0], [0x3a, 0x05]]);
  assert.deepEqual(records.slice(-5), [[0x21], [0x11], [0, 120], [0x29], [0, 100]]);
  assert.deepEqual(
    records.slice(4, -5).map(([command, ...parameters]) => `${command.toString(16)}:${parameters.length}`),
    ["b2:5", "b7:1", "bb:1", "c0:1", "c2:1", "c3:1", "c4:1", "d0:2", "c6:1", "e0:14", "e1:14"],
  );
});

test("--upside-down turns the picture and the buttons, and leaving it out turns them back", (t) => {
  const card = makeCard(t);
  card.setUp();
  const upright = { records: panelRecords(card), config: card.read(config) };

  card.setUp("--upside-down");
  assert.deepEqual(
    panelRecords(card),
    upright.records.map((record) => (record[0] === 0x36 ? [0x36, 0x70] : record)),
  );
  assert.deepEqual(keyCodes(card), ["A 5 259", "B 6 258", "X 16 257", "Y 24 256"]);
  assert.match(card.setUp("--upside-down"), /nothing changed/);

  card.setUp();
  assert.deepEqual({ records: panelRecords(card), config: card.read(config) }, upright);
});

test("a backup holds the file as it was before the first change", (t) => {
  const originals = { ...stock, [panel]: "another panel's" };
  const card = makeCard(t, originals);
  card.setUp();
  card.setUp("--upside-down");
  for (const [name, text] of Object.entries(originals)) assert.equal(card.read(`${name}.kiroku-backup`), text);
});

test("a file is replaced whole, and keeps its mode", (t) => {
  const card = makeCard(t);
  fs.chmodSync(card.path(config), 0o600);
  fs.linkSync(card.path(config), card.path("old"));
  card.setUp();
  assert.equal(card.read("old"), stock[config]);
  assert.equal(fs.statSync(card.path(config)).mode & 0o777, 0o600);
});

test("an older system is set up in /boot", (t) => {
  const older = { "boot/config.txt": stock[config], "boot/cmdline.txt": stock[cmdline] };
  const card = makeCard(t, { [config]: null, [cmdline]: null, ...older });
  card.setUp();
  assert.match(card.read("boot/config.txt"), block);
  assert.match(card.read("boot/cmdline.txt"), /fbcon=map:9/);
});

test("the signpost in /boot is not taken for config.txt when the boot partition is not mounted", (t) => {
  const card = makeCard(t, {
    [config]: null,
    [cmdline]: null,
    "boot/config.txt": "moved",
    "boot/cmdline.txt": "moved",
  });
  fs.mkdirSync(card.path("boot/firmware"));
  assertRefused(card, /no .*firmware\/config\.txt.*mounted/);
});

test("a link is followed within the card, but not out of it", (t) => {
  const card = makeCard(t, { "usr/lib/os-release": "" });
  fs.symlinkSync("usr/lib", card.path("lib"));
  card.setUp();
  assert.ok(fs.existsSync(card.path(`usr/${panel}`)));

  const other = makeCard(t);
  fs.symlinkSync(card.path("usr/lib"), other.path("lib"));
  assertRefused(other, /leads outside/);
});

for (const [fault, files, message] of [
  ["no config.txt", { [config]: null }, /there is no .*config\.txt/],
  ["no cmdline.txt", { [cmdline]: null }, /there is no .*cmdline\.txt/],
  ["a block with no end", { [config]: `${start}\nowner=1\n` }, /but no "# End of Kiroku block"/],
  ["a block with no start", { [config]: `owner=1\n${end}\n` }, /stray "# End of/],
  ["two blocks", { [config]: `${start}\n${end}\n${start}\n${end}\n` }, /stray "# Start of/],
  ["an empty cmdline.txt", { [cmdline]: "\n" }, /exactly one line/],
  ["two lines in cmdline.txt", { [cmdline]: "rootwait\nquiet\n" }, /exactly one line/],
  ["a folder in the place of a file", { [`${modules}/inside`]: "" }, /not a readable file/],
]) {
  test(`a card with ${fault} is refused and left as it was`, (t) => assertRefused(makeCard(t, files), message));
}

test("a bad option is named", (t) => {
  const card = makeCard(t);
  assertRefused(card, /no option "--sideways"/, () => card.run("--sideways"));
  assertRefused(card, /--root needs a folder/, () => card.run("--root"));
  assertRefused(card, /missing is not a folder/, () => card.run("--root", card.path("missing")));
});

test("--help lists the options and changes nothing", (t) => {
  const card = makeCard(t);
  const before = card.snapshot();
  assert.match(card.setUp("--help"), /--root DIR[^]*--upside-down/);
  assert.deepEqual(card.snapshot(), before);
});

test("an ordinary user is told to use sudo", (t) => {
  const card = makeCard(t);
  assertRefused(card, /sudo/, asOrdinaryUser(card));
});

test("an ordinary user can set up a card, but only if all of it can be written", (t) => {
  const card = makeCard(t);
  const run = asOrdinaryUser(card);
  fs.chmodSync(card.root, 0o777);
  fs.chmodSync(card.path("boot/firmware"), 0o555);
  try {
    assertRefused(card, /cannot write in .*boot\/firmware/, () => run("--root", "."));
  } finally {
    fs.chmodSync(card.path("boot/firmware"), 0o777);
  }
  assert.equal(run("--root", ".").status, 0);
  assert.match(card.read(config), block);
});
