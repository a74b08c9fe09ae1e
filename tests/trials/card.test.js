// Needs the image that `./dev trial card` builds.

import assert from "node:assert/strict";
import { X509Certificate } from "node:crypto";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { filmGame, listen, mainLine, until } from "../end_to_end/support.js";
import { flash, pixelsOf, plugIn } from "./pi.js";

const CUTS = 20;

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

/** Gives libcamera's virtual camera the positions from `first` to `last`, two seconds for each, at its next start. */
function loadCamera(pi, first, last) {
  const positions = Array(first === 0 ? 20 : 5).fill(first);
  for (let position = first; position <= last; position++) positions.push(...Array(5).fill(position));
  positions.push(...Array(150).fill(last));
  const links = positions.map((position, frame) => `ln -s ../photos/move${position}.jpg /run/next/${frame}.jpg`);
  return pi.run(`mkdir -p /run/photos /run/next; cp /run/share/move{${first}..${last}}.jpg /run/photos
    chmod -R a+rX /run/photos; ${links.join(";")}; rm -rf /run/frames; mv /run/next /run/frames`);
}

/** A process looks for the virtual camera only once. */
async function plugCameraIn(pi, first, last) {
  await loadCamera(pi, first, last);
  await pi.run("systemctl restart kiroku");
}

async function assertCleanBoot(pi) {
  assert.equal(await pi.run("systemctl --failed --no-legend"), "");
  assert.equal(await pi.run("systemctl show kiroku -P ActiveState -P NRestarts | sort | xargs"), "0 active");
  const trouble = "games.db|EXT4-fs error|I/O error|Permission denied|not permitted|Read-only file|is repaired";
  assert.equal(
    await pi.run(`journalctl -b _SYSTEMD_UNIT=kiroku.service + _TRANSPORT=kernel | grep -E '${trouble}' || true`),
    "",
  );
  assert.ok(!(await pi.reach(() => true, "the page")).warning);
}

async function assertPanelShowsDisplay(pi, name) {
  const display = async () => pixelsOf(Buffer.from(await (await pi.call("/api/display.png")).arrayBuffer()));
  await until(async () => (await pi.screen(name)).equals(await display()), `the panel to show ${name}`);
}

const identityOf = async (pi) => [
  ...(await pi.run("hostname; cat /etc/machine-id")).split("\n"),
  pi.key,
  new X509Certificate(await pi.run("cat /var/lib/kiroku/certificate.pem")).fingerprint,
];

test("a new card leads to a game, which outlasts a frozen service and the plug", async (t) => {
  const [card, { folder: share, moves }] = [flash(t), filmGame(t)];
  const recordAt = async (pi) => mainLine(await (await pi.call("/api/games/1.sgf")).text());
  const untouched = card.checksum();
  let pi = await plugIn(t, card, { share });
  const identity = await identityOf(pi);

  await t.test("it is ready, sandboxed, held and closed to logins, and its games fill the card", async () => {
    await assertCleanBoot(pi);
    assert.match(identity[0], /^kiroku-[a-z2-9]{4}$/);
    assert.match(await pi.run("cat /proc/$(systemctl show kiroku -P MainPID)/status"), /NoNewPrivs:\t1\nSeccomp:\t2/);
    assert.equal(await pi.run("apt-mark showhold; command -v g++ || true"), "kiroku");
    assert.equal(await pi.run("grep -v '^[^:]*:[*!]' /etc/shadow || true"), "");
    const { start, size, type } = card.partitions()[2];
    assert.ok(type === "83" && 8e9 - 512 * (start + size) < 2e6);
    assert.match(await pi.run("findmnt -no SOURCE,OPTIONS /var/lib/kiroku"), /^\/dev\/vda3\S* +rw/);
  });

  await t.test("its buttons lead through the tour, on the framebuffer", async () => {
    await assertPanelShowsDisplay(pi, "first-boot");
    await plugCameraIn(pi, 0, 0);
    const press = await pi.fitButtons();
    await pi.reach(({ phase }) => phase === "starting", "the board");
    await press(0, 1, 2, 3, 1, 3);
    await pi.reach(({ language }) => language === "ja", "the language that was chosen");
    await press(3);
    await pi.screen("aiming");
    await press(3);
    await assertPanelShowsDisplay(pi, "first-stone");
  });

  await t.test("GNU Go plays, and the doctor and the bug report work, inside the sandbox", async () => {
    await pi.call("/api/commands", { command: "settings", opponent: "B", level: 1 });
    await pi.reach(({ black, prompt }) => black === "GNU Go" && prompt?.kind === "place", "GNU Go's move");
    await pi.call("/api/commands", { command: "settings", opponent: "" });
    const failed = (await pi.json("/api/doctor")).filter(({ ok }) => !ok).map(({ check }) => check);
    assert.deepEqual(failed, ["buzzer", "wifi"]);
    pi.give("report.zip", Buffer.from(await (await pi.call("/api/bug-report")).arrayBuffer()));
    const report = await pi.run("busybox unzip -p /run/share/report.zip");
    for (const part of [/kiroku: camera: .*640x480/, /start-card.*made \/dev\/vda3/, /NetworkManager\[/]) {
      assert.match(report, part);
    }
    assert.ok(!report.includes(pi.key));
  });

  await t.test("the watchdog restarts it when it is frozen", async () => {
    await loadCamera(pi, 0, 2);
    await pi.run("systemctl kill --kill-whom=main --signal=STOP kiroku");
    await until(() => pi.run("journalctl -b -u kiroku | grep 'Watchdog timeout' || true"), "the watchdog");
    await pi.reach((now) => now.moves === 2, "the first moves");
    assert.equal(await pi.run("systemctl show kiroku -P NRestarts"), "1");
    // The journal reaches the card within ten seconds.
    await sleep(12_000);
  });

  await t.test(`no move that was shown is lost in ${CUTS} cuts of its power`, async () => {
    let [shown, feed] = [2, undefined];
    for (let cut = 0; cut <= CUTS; cut++) {
      await pi.pullPlug();
      await feed;
      pi = await plugIn(t, card, { share });
      await assertCleanBoot(pi);
      // It has no camera yet, so it knows only what is on the card.
      const kept = await recordAt(pi);
      assert.ok(kept.length >= shown, `cut ${cut}: ${shown} moves were shown, and ${kept.length} kept`);
      assert.deepEqual(kept, moves.slice(0, kept.length));
      await plugCameraIn(pi, kept.length, cut < CUTS ? kept.length + 2 : moves.length);
      if (cut === CUTS) break;
      feed = listen(pi.address, (now) => (shown = now.moves)).catch(() => {});
      await until(() => shown > kept.length, "a move");
      await sleep(cut % 2 === 0 ? 0 : 1500 * random());
    }
    t.diagnostic(`${shown} moves had been shown by the last cut`);
    await pi.reach((now) => now.moves === moves.length, "the rest of the game");
    assert.deepEqual(await recordAt(pi), moves);
    await assertPanelShowsDisplay(pi, "whole-game");
    t.diagnostic(`all ${moves.length} moves were recorded`);
  });

  await t.test("it has kept its name, key, certificate and log, and written nothing else", async () => {
    assert.deepEqual(await identityOf(pi), identity);
    assert.match(await pi.run("journalctl -u kiroku | grep Watchdog || true"), /Watchdog timeout/);
    await pi.pullPlug();
    assert.equal(card.checksum(), untouched);
  });

  await t.test("another card, whose first boot was cut short, has its own", async () => {
    const other = flash(t);
    other.append("da");
    const second = await plugIn(t, other);
    await assertCleanBoot(second);
    for (const part of await identityOf(second)) assert.ok(!identity.includes(part), part);
    await second.pullPlug();
  });
});

test("a games' partition that cannot be read is not formatted, and the table says so", async (t) => {
  const card = flash(t);
  card.append("83");
  const pi = await plugIn(t, card);
  assert.match((await pi.reach(({ warning }) => warning, "the warning")).warning, /^Not saving/);
  assert.equal(await pi.run("blkid -p -s TYPE -o value /dev/vda3 || true"), "");
});

test("a mistake in the settings is on the display", async (t) => {
  const card = flash(t);
  card.write("kiroku.txt", card.read("kiroku.txt").replace("# komi = 6.5", "komi = 6,5"));
  const pi = await plugIn(t, card);
  const isAlarm = ([red, green]) => red > 2 * green + 40;
  await until(async () => isAlarm((await pi.screen("mistake")).subarray(-3)), "the alarm");
  assert.match(await pi.run("journalctl -u kiroku"), /\/boot\/firmware\/kiroku\.txt, line \d+: .*goes in quotes/);
});

test("with simulated radios, it offers its own Wi-Fi, and joins the club's once that is there", async (t) => {
  const card = flash(t);
  const edited = card
    .read("kiroku.txt")
    .replace('name = ""', "name = “Bob’s Café”")
    .replace('password = ""', 'password = "pass word”')
    .replace('country = ""', 'country = "de"');
  card.write("kiroku.txt", `\ufeff${edited.replaceAll("\n", "\r\n")}`);
  const pi = await plugIn(t, card, { cable: false, kernel: "modules_load=mac80211_hwsim mac80211_hwsim.radios=3" });
  await pi.run("ip netns add phone; iw phy1 set netns name phone; ip netns add club; iw phy2 set netns name club");
  const on = (host, script) => (pi.give(host, script), pi.run(`ip netns exec ${host} bash -e /run/share/${host}`));
  const [name, password] = (await pi.run("hostname; cat /var/lib/kiroku/hotspot-password")).split("\n");
  const findPage = (host, server) =>
    on(host, `curl -fsS -m 5 "http://$(dig +short -p 5353 @${server} ${name}.local):8019/api/table" || true`);

  const scan = await until(() => on("phone", "ip link set wlan1 up; iw wlan1 scan || true"), "the hotspot");
  for (const part of [
    `SSID: K${name.slice(1)}`,
    "DS Parameter set: channel (1|6|11)",
    "Authentication suites: PSK( PSK/SHA-256)?",
  ]) {
    assert.match(scan, new RegExp(`${part}$`, "m"));
  }
  assert.doesNotMatch(scan, /MFP|TKIP/);
  await on(
    "phone",
    `wpa_passphrase K${name.slice(1)} ${password} >/run/phone.conf
    wpa_supplicant -B -P /run/phone.pid -i wlan1 -c /run/phone.conf >/dev/null 2>&1
    lease=$(busybox udhcpc -i wlan1 -q -t 20 -n -s /bin/true 2>&1 | grep -oP 'lease of \\K[\\d.]+')
    ip address add "$lease/24" dev wlan1`,
  );
  assert.match(await until(() => findPage("phone", "10.42.0.1"), "the page on the hotspot"), /"phase"/);

  await on(
    "club",
    `kill "$(</run/phone.pid)"
    printf '%s\\n' interface=wlan2 'ssid=Bob’s Café' ignore_broadcast_ssid=1 country_code=DE channel=13 wpa=2 \\
        rsn_pairwise=CCMP 'wpa_passphrase=pass word' >/run/club.conf
    hostapd -B /run/club.conf >/dev/null 2>&1
    ip address add 10.77.0.1/24 dev wlan2
    dnsmasq --port=0 --dhcp-range=10.77.0.7,10.77.0.7 --dhcp-leasefile=/run/leases >/dev/null 2>&1`,
  );
  await until(() => pi.run("cat /run/leases"), "the table to join");
  assert.match(await until(() => findPage("club", "10.77.0.7"), "the page on the club's network"), /"phase"/);
  const findings = await on("club", `curl -fsS -H 'Authorization: Bearer ${pi.key}' http://10.77.0.7:8019/api/doctor`);
  assert.equal(JSON.parse(findings).find(({ check }) => check === "wifi").finding, "the table is on Bob’s Café");
  assert.equal(await pi.run("systemctl --failed --no-legend"), "");
});
