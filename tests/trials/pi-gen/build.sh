#!/usr/bin/env bash
# Stands in for pi-gen, whose archive of packages is for a Pi. In place of its own stages it takes DEBIAN_SYSTEM, an x86
# system that is laid out as they leave one. It runs the last stage as pi-gen would, and packs a card with no loop device.
set -euo pipefail
[[ $1 == -c ]]
# shellcheck source=/dev/null
. "$2"

copy_previous() {
    mkdir -p "${ROOTFS_DIR%/*}"
    cp -a "$DEBIAN_SYSTEM" "$ROOTFS_DIR"
}

# The compiler's cache is kept from one run to the next.
on_chroot() {
    # shellcheck disable=SC2016 # The inner shell expands them.
    unshare --mount sh -ec 'mount --bind /proc "$1/proc"; mount --rbind /dev "$1/dev"
        mount -t tmpfs none "$1/tmp"; mount -t tmpfs none "$1/run"; mount --mkdir --bind "$2" "$1/run/ccache"
        exec chroot "$1" env CCACHE_DIR=/run/ccache DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8 bash -e' \
        sh "$ROOTFS_DIR" "$WORK_DIR/ccache"
}

run_stage() {
    local step
    (cd "$1" && ./prerun.sh)
    for step in "$1"/*/[0-9][0-9]-*; do
        case $step in
            *-packages-nr) on_chroot <<<"apt-get install -y --no-install-recommends $(xargs <"$step") </dev/null" ;;
            *-run.sh) (cd "${step%/*}" && "$step") ;;
            *) echo "$step is a kind of step that this stand-in does not know" >&2 && return 2 ;;
        esac
    done
}

# Sizes are in MB.
export_image() {
    local image=$DEPLOY_DIR/$IMG_NAME.img boot=$ROOTFS_DIR/boot/firmware id=6b69726f boot_size=64 root_size
    on_chroot <<<'update-initramfs -u -k all; apt-get clean; echo uninitialized >/etc/machine-id'
    sed -i "s/BOOTDEV/PARTUUID=$id-01/; s/ROOTDEV/PARTUUID=$id-02/" "$ROOTFS_DIR/etc/fstab" "$boot/cmdline.txt"
    cp "$ROOTFS_DIR"/boot/vmlinuz-* "$DEPLOY_DIR/kernel"
    cp "$ROOTFS_DIR"/boot/initrd.img-* "$DEPLOY_DIR/initrd"
    root_size=$(($(du -sm "$ROOTFS_DIR" | cut -f 1) * 6 / 5 + 200))

    rm -f "$image"
    truncate -s "$((8 + boot_size + root_size))M" "$image"
    printf '%s\n' "label-id: 0x$id" "8M,${boot_size}M,c" "$((8 + boot_size))M,,83" | sfdisk --quiet "$image"
    # mformat would spell a label in small letters two ways, and the first boot would repair that.
    mformat -i "$image@@8M" -T $((boot_size * 2048)) -F -v BOOTFS
    mcopy -i "$image@@8M" "$boot"/* ::
    rm "$boot"/*
    mkfs.ext4 -q -F -L rootfs -d "$ROOTFS_DIR" -E "nodiscard,offset=$(((8 + boot_size) << 20))" "$image" "${root_size}M"
}

export FIRST_USER_NAME=pi WORK_DIR STAGE_WORK_DIR=$WORK_DIR/stage-kiroku
export ROOTFS_DIR=$STAGE_WORK_DIR/rootfs
export -f copy_previous on_chroot
mkdir -p "$WORK_DIR/ccache"
run_stage "${STAGE_LIST##* }"
export_image
