#!/bin/sh
# The first process of a machine, in its new namespaces: boot.sh ROOT NAME ADDRESS.
set -eu
root=$1

# The hub plugs the links in once the namespaces exist.
echo
read -r _
ip link set lo up
ip link set eth0 up
ip address add "$3/24" dev eth0
hostname "$2"

mount --rbind "$root" "$root"
cd "$root"
read_only() { mount --bind -o ro "$1" "$2"; }

# Nothing that follows leads to the real machine's kernel settings, devices or disks.
mount -t proc proc proc
read_only proc/sys proc/sys
[ ! -e proc/sysrq-trigger ] || read_only /dev/null proc/sysrq-trigger
mount -t sysfs -o ro sysfs mnt
for folder in class/net devices/virtual/net; do
  mkdir -p "sys/$folder"
  read_only "mnt/$folder" "sys/$folder"
done
umount mnt
for device in null zero full random urandom tty; do
  touch "dev/$device"
  mount --bind "/dev/$device" "dev/$device"
done
mount -t devpts -o newinstance,ptmxmode=666 devpts dev/pts

mount -t tmpfs -o mode=755 run run
mkdir -p run/bed/shared run/sshd run/systemd/system
mkdir -m 1777 run/lock
mount --bind /run/bed/shared run/bed/shared
for folder in code tools kubernetes; do
  mkdir "run/bed/$folder"
  read_only "/run/bed/$folder" "run/bed/$folder"
done

pivot_root . mnt
umount --lazy /mnt
shift 3
# This shell stays, to collect orphans.
"$@" </dev/null >>/var/log/init.log 2>&1 &
echo
wait
