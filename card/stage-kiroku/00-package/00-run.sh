#!/bin/bash -e
# Builds the package against the image's own libcamera, in a copy of the system, so that the card gets no compilers.

workshop=$STAGE_WORK_DIR/workshop
ROOTFS_DIR=$workshop copy_previous
mkdir -p "$workshop/root/kiroku"
tar --extract --no-same-owner --file="$KIROKU_SOURCE" --directory="$workshop/root/kiroku"
ROOTFS_DIR=$workshop on_chroot <<<'/root/kiroku/dev package </dev/null'

cp "$workshop"/root/kiroku/build/kiroku_*.deb "$ROOTFS_DIR/var/tmp/kiroku.deb"
on_chroot <<'TEXT'
apt-get install -y --no-install-recommends /var/tmp/kiroku.deb </dev/null
rm /var/tmp/kiroku.deb
apt-mark hold kiroku
kiroku-set-up
TEXT
