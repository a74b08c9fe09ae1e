# The other systems that the trials run on. Each is unpacked once, from this machine's Debian mirror, under build-trials/.
# shellcheck shell=bash

. cmake/tools.sh
readonly systems=$PWD/build-trials
mkdir -p "$systems"

mirror() {
    # shellcheck disable=SC2016 # apt fills in the field.
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p
}

# bootstrap NAME SUITE [OPTION or SOURCE...]
bootstrap() {
    [[ ! -d $systems/$1 ]] || return 0
    need mmdebstrap
    as_root rm -rf "$systems/$1.partial"
    as_root mmdebstrap --dpkgopt='path-exclude=/usr/share/doc/*' "$2" "$systems/$1.partial" "${@:3}"
    # npm's registry may be behind an authority that only this machine trusts.
    as_root cp -a --parents /usr/local/share/ca-certificates "$systems/$1.partial"
    [[ ! -x $systems/$1.partial/usr/sbin/update-ca-certificates ]] || inside "$1.partial" update-ca-certificates
    as_root mv "$systems/$1.partial" "$systems/$1"
}

# inside NAME COMMAND...: runs in that system, with the project at /kiroku. The mounts end with the command.
inside() {
    # shellcheck disable=SC2016 # The inner shell expands them.
    as_root unshare --mount sh -ec 'root=$1; shift; mkdir -p "$root/kiroku"
        mount --bind . "$root/kiroku"; mount --bind /proc "$root/proc"; mount --rbind /dev "$root/dev"
        exec chroot "$root" env -C /kiroku LC_ALL=C.UTF-8 "$@"' sh "$systems/$1" "${@:2}"
}

# Debian 13 with libcamera 0.8: the compiler and libraries of current Pi OS.
need_trixie() {
    bootstrap trixie trixie --variant=apt --aptopt='APT::Default-Release "trixie-backports"' \
        --include="${build_packages[*]} libcamera-ipa" "deb $(mirror) trixie main" "deb $(mirror) trixie-backports main"
}

# Debian 13 that can boot, with what our stage relies on of Pi OS Lite, and an agent that runs the trial's commands.
need_lite() {
    [[ ! -d $systems/lite ]] || return 0
    local packages=(linux-image-amd64 initramfs-tools systemd-sysv systemd-timesyncd udev dbus passwd dosfstools
        ca-certificates curl libcamera-ipa qemu-guest-agent iproute2 busybox bind9-dnsutils hostapd)
    bootstrap lite trixie --variant=apt --aptopt='APT::Default-Release "trixie-backports"' --include="${packages[*]}" \
        --customize-hook="sync-in tests/trials/lite /" --chrooted-customize-hook='useradd --password known pi' \
        "deb $(mirror) trixie main" "deb $(mirror) trixie-backports main"
}

# Debian 12 with nothing installed, as a user would start.
need_bare() {
    bootstrap bare bookworm --variant=apt "$(mirror)"
}

need_arm64() {
    local link libraries
    [[ ! -d $systems/arm64 ]] || return 0
    libraries=$(printf '%s\n' "${build_packages[@]}" | grep -- '-dev$' | xargs)
    bootstrap arm64 bookworm --variant=extract --architectures=arm64 --include="$libraries libstdc++-12-dev" "$(mirror)"
    # Absolute links would lead to this machine's libraries.
    find "$systems/arm64" -type l -lname '/*' | while read -r link; do
        as_root ln -sfnr "$systems/arm64$(readlink "$link")" "$link"
    done
}

# Debian 12's kernel, with the vimc test camera built from its source, and an initrd that runs /share/job.
need_kernel() {
    [[ ! -f $systems/kernel/initrd ]] || return 0
    need busybox-static cpio kmod xz-utils make
    local version package init=$PWD/tests/trials/guest-init
    version=$(apt-cache depends linux-image-amd64 | sed -n 's/.*Depends: linux-image-//p')
    rm -rf "$systems/kernel"
    mkdir -p "$systems/kernel/vimc"
    pushd "$systems/kernel" >/dev/null || return
    apt-get download "linux-image-$version" "linux-headers-$version" "linux-headers-${version%amd64}common" \
        linux-kbuild-6.1 linux-source-6.1
    for package in *.deb; do dpkg-deb -x "$package" tree && rm "$package"; done
    tar -xf tree/usr/src/linux-source-6.1.tar.xz -C vimc --strip-components=5 --wildcards '*/test-drivers/vimc/*'
    sed -i "s#/usr/src#$PWD/tree/usr/src#" "tree/usr/src/linux-headers-$version/Makefile"
    make -s -C "tree/usr/src/linux-headers-$version" M="$PWD/vimc" CONFIG_VIDEO_VIMC=m modules
    cp vimc/vimc.ko "tree/lib/modules/$version/kernel/"
    cp "tree/boot/vmlinuz-$version" vmlinuz
    pack_initrd "$version" "$init"
    popd >/dev/null || return
}

# pack_initrd KERNEL_VERSION INIT
pack_initrd() {
    local name
    mkdir -p root/{dev,etc,modules,proc,run/udev/data,share,sys,tmp,usr}
    for name in bin lib lib64 sbin; do ln -s "usr/$name" root/; done
    cp /bin/busybox root/
    cp "$2" root/init
    cp -a /etc/alternatives /etc/fonts root/etc/
    /sbin/depmod -b tree "$1"
    /sbin/modprobe -d tree -S "$1" --show-depends -a virtio_pci 9pnet_virtio 9p evdev uinput virtio_gpu vimc |
        awk '$1 == "insmod" && !seen[$2]++ { print $2 }' | while read -r name; do
        cp "$name" root/modules/
        basename "$name" >>root/modules/order
    done
    (cd root && find . | cpio -o -H newc --quiet) >initrd
}

# moves_in FILE.sgf: a line for each, such as "Bdd".
moves_in() {
    grep -oE ';[BW]\[[a-z]*\]' "$1" | tr -d ';[]'
}
