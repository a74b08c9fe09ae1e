// A virtual machine that stands in for a Pi, and the cards that it boots. It can reach nothing outside itself.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

import { build, freePort, launch, scratch, until } from "../end_to_end/support.js";

export const built = resolve("build-trials/card");

const shell = (script, ...words) => execFileSync("sh", ["-ec", script, "sh", ...words], { encoding: "utf8" });

/** The image, flashed to a card of 8 GB. */
export function flash(t) {
  const file = join(scratch(t), "card.img");
  shell('cp --sparse=always "$1" "$2"', join(built, "kiroku.img"), file);
  truncateSync(file, 8e9);
  const partitions = () => JSON.parse(shell('sfdisk --json "$1"', file)).partitiontable.partitions;
  const [first, second] = partitions();
  const boot = `${file}@@${512 * first.start}`;
  return {
    file,
    partitions,
    read: (name) => shell('mtype -i "$1" "::$2"', boot, name),
    write: (name, text) => execFileSync("mcopy", ["-o", "-i", boot, "-", `::${name}`], { input: text }),
    append: (type) => shell('echo "$2" | sfdisk --quiet --append "$1"', file, `${second.start + second.size},,${type}`),
    /** Of the boot and system partitions. */
    checksum: () => shell('tail -c +513 "$1" | head -c "$2" | cksum', file, 512 * (second.start + second.size - 1)),
  };
}

/** QEMU's monitor and its agent in the guest both answer a line of JSON with another. */
async function speakTo(path) {
  const attempt = () => {
    const socket = connect(path);
    return once(socket, "connect").then(
      () => socket.on("error", () => {}),
      () => undefined,
    );
  };
  const socket = await until(attempt, path);
  const reader = createInterface(socket).on("error", () => {});
  const lines = reader[Symbol.asyncIterator]();
  return async (execute, args) => {
    socket.write(`${JSON.stringify({ execute, arguments: args })}\n`);
    for (;;) {
      const answer = JSON.parse((await lines.next()).value);
      assert.equal(answer.error, undefined);
      if ("return" in answer) return answer.return;
    }
  };
}

/** Plugs the card in, and waits until systemd has finished starting. `share` is a folder that it has at /run/share. */
export async function plugIn(t, card, { share = scratch(t), cable = true, kernel = "" } = {}) {
  const [work, port] = [scratch(t), await freePort()];
  const options = `-nodefaults -machine q35 -accel tcg -cpu Nehalem -smp 2 -m 2048 -vga none -display none -no-reboot
    -kernel ${built}/kernel -initrd ${built}/initrd -drive file=${card.file},format=raw,if=virtio
    -device virtio-gpu-pci,xres=320,yres=240 -device virtio-rng-pci -serial file:${built}/console.log
    -nic ${cable ? `user,model=virtio,restrict=on,hostfwd=tcp:127.0.0.1:${port}-:8019` : "none"}
    -virtfs local,path=${share},mount_tag=share,security_model=none -qmp unix:${work}/monitor,server=on,wait=off
    -chardev socket,id=agent,path=${work}/agent,server=on,wait=off
    -device virtio-serial -device virtserialport,chardev=agent,name=org.qemu.guest_agent.0`;
  const commandLine = `${card.read("cmdline.txt").trim()} quiet mitigations=off ${kernel}`;
  const machine = launch(t, "qemu-system-x86_64", [...options.split(/\s+/), "-append", commandLine]);
  const [monitor, agent] = [await speakTo(`${work}/monitor`), await speakTo(`${work}/agent`)];
  await monitor("qmp_capabilities");

  /** Runs a script as root, and gives what it prints. */
  const run = async (script) => {
    const { pid } = await agent("guest-exec", { path: "bash", arg: ["-ec", script], "capture-output": true });
    const end = await until(
      async () => [await agent("guest-exec-status", { pid })].find(({ exited }) => exited),
      script,
    );
    const [out, err] = ["out-data", "err-data"].map((part) =>
      Buffer.from(end[part] ?? "", "base64")
        .toString()
        .trim(),
    );
    assert.equal(end.exitcode, 0, `${script}\n${out}\n${err}`);
    return out;
  };
  await run("systemctl is-system-running --wait || true; mount --mkdir -t 9p -o trans=virtio share /run/share");

  const address = `http://127.0.0.1:${port}`;
  const key = await run("cat /var/lib/kiroku/key || true");
  const call = (path, body) =>
    fetch(address + path, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${key}` },
      body: JSON.stringify(body),
    });
  const json = async (path, body) => (await call(path, body)).json();
  const reach = (isSo, what) =>
    until(async () => [await json("/api/table").catch(() => undefined)].find((now) => now && isSo(now)), what);

  /** The panel's pixels, which are also left as a picture beside the image. */
  const screen = async (name) => {
    await monitor("screendump", { filename: `${work}/screen.ppm` });
    shell('ffmpeg -v error -y -i "$1" "$2"', `${work}/screen.ppm`, join(built, `${name}.png`));
    return pixelsOf(readFileSync(`${work}/screen.ppm`));
  };
  const fitButtons = async () => {
    copyFileSync(join(build, "fake-buttons"), join(share, "fake-buttons"));
    await run("mkfifo /run/presses; systemd-run sh -c '/run/share/fake-buttons <>/run/presses'");
    await until(() => run("journalctl -b -u kiroku | grep 'buttons: four' || true"), "the buttons");
    return (...buttons) => run(buttons.map((button) => `echo ${button} >/run/presses; sleep 1`).join(";"));
  };
  const give = (name, text) => writeFileSync(join(share, name), text);
  return { address, key, run, call, json, reach, screen, fitButtons, give, pullPlug: () => machine.stop("SIGKILL") };
}

export function pixelsOf(picture) {
  return execFileSync("ffmpeg", "-v error -i - -f rawvideo -pix_fmt rgb24 -".split(" "), { input: picture });
}
