#!/bin/bash -e
# Makes Pi OS into an appliance: nothing is ever written to the boot or system partitions, and nobody can log in.

boot=$ROOTFS_DIR/boot/firmware
install -D -m 755 files/start-card "$ROOTFS_DIR/usr/lib/kiroku/start-card"
install -m 644 files/kiroku.txt "$boot/"
rm -f "$boot"/*.kiroku-backup

# With "resize", Pi OS would give the whole card to the system. overlayroot sends the system's writes to memory.
sed -i -E 's/ resize\b//; s#$# overlayroot=tmpfs:recurse=0 init=/usr/lib/kiroku/start-card#' "$boot/cmdline.txt"
sed -i -E '\#\s/boot/firmware\s# s/\bdefaults\b/defaults,ro/' "$ROOTFS_DIR/etc/fstab"

# Pi OS keeps Wi-Fi off until it has a country. Without one, the radio uses only what every country allows.
install -D -m 644 /dev/stdin "$ROOTFS_DIR/var/lib/NetworkManager/NetworkManager.state" <<'TEXT'
[main]
WirelessEnabled=true
TEXT

# Its swap file would be in memory.
install -D -m 644 /dev/stdin "$ROOTFS_DIR/etc/rpi/swap.conf.d/kiroku.conf" <<'TEXT'
[Main]
Mechanism=zram
TEXT

# cloud-init would start afresh at every boot.
install -D -m 644 /dev/null "$ROOTFS_DIR/etc/cloud/cloud-init.disabled"

on_chroot <<TEXT
usermod --password '*' root
usermod --password '*' $FIRST_USER_NAME
# These would write to the card, or fill the memory that stands in for it.
systemctl mask apt-daily.timer apt-daily-upgrade.timer dpkg-db-backup.timer man-db.timer systemd-remount-fs.service \
    rpi-resize.service rpi-eeprom-update.service regenerate_ssh_host_keys.service sshswitch.service
TEXT
