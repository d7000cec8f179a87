"""The bed itself: what it keeps in, and that its watches can fail."""
from pathlib import Path

from bed import VIP, Case, Package, run, wait_for

KEEPALIVED = f"""\
vrrp_instance api {{
  interface eth0
  virtual_router_id 7
  advert_int 0.2
  version 3
  virtual_ipaddress {{
    {VIP}/32
  }}
}}
"""


class Bed(Case):
    def test_a_machine_reaches_nothing_real(self):
        one, two = self.bed.add("one", "10.77.0.11"), self.bed.add("two", "10.77.0.12")
        run("ssh", "admin@one", "sudo touch /etc/mark /usr/bin/mark /var/lib/mark")
        for path in "/etc/mark", "/usr/bin/mark", "/var/lib/mark":
            found = [each.exists() for each in (one.path(path), two.path(path), Path(path))]
            self.assertEqual(found, [True, False, False])
        self.assertEqual(run("ip", "route").stdout.split()[::9], ["10.77.0.0/24"])
        self.assertEqual(one.run("find /dev -type b; ip route show default").stdout, "")
        one.run("test -w /proc/sys/vm/swappiness", status=1)
        one.run("mount -t tmpfs none /mnt", status=32)
        run("test", "-w", "/usr", status=1)

    def test_a_secret_is_seen_in_arguments_and_logs(self):
        one = self.bed.add("one", "10.77.0.11")
        secrets = [f"{number}-is-a-secret-to-keep" for number in range(3)]
        run("ssh", "admin@one", "sudo tee /root/token", input=secrets[0])
        self.bed.assert_unseen(secrets)
        one.run('/run/bed/tools/bin/kubectl options --token "$(cat /root/token)"')
        one.run("logger", input=secrets[1])
        self.script(self.write("a.sh", f"echo {secrets[2]}"))
        for secret, place in zip(secrets, ("arguments", "syslog", "output")):
            self.assertRaisesRegex(AssertionError, place, self.bed.assert_unseen, [secret])

    def test_apt_checks_a_repository_against_its_key(self):
        url, one = "https://pkgs.k8s.io/core:/stable:/v1.34/deb/", self.bed.add("one", "10.77.0.11")
        package = Package("a", "1.2-1", {"/usr/bin/a": "#!/bin/sh\necho a"})
        self.bed.downloads.publish(url, [package])
        one.write("/etc/apt/sources.list.d/a.list", f"deb [signed-by=/etc/a.asc] {url} /\n")
        one.run("apt-get update", status=100)
        one.run(f"curl -fsS -o /etc/a.asc {url}Release.key; apt-get update")
        self.assertEqual(one.run("apt-get install -y 'a=1.2-*' >&2; a").stdout, "a\n")

    def test_the_vip_moves_when_its_holder_dies_and_units_return_with_a_boot(self):
        machines = [self.bed.add("one", "10.77.0.11"), self.bed.add("two", "10.77.0.12")]
        for machine in machines:
            machine.run("apt-get update; apt-get install -y keepalived")
            machine.run("systemctl is-active keepalived", status=3)
            machine.write("/etc/keepalived/keepalived.conf", KEEPALIVED)
            machine.run("systemctl restart keepalived")
            wait_for(lambda: VIP in machines[0].run("ip address").stdout, "the VIP")
        machines[0].kill()
        wait_for(lambda: VIP in machines[1].run("ip address").stdout, "the VIP to move")
        run("ping", "-c1", VIP)
        machines[0].boot()
        machines[0].run("systemctl start keepalived; systemctl is-enabled keepalived")

    def test_a_changed_unit_counts_only_after_a_reload(self):
        one, path = self.bed.add("one", "10.77.0.11"), "/etc/systemd/system/a.service"
        unit = "[Service]\nExecStartPre=/bin/sh -c 'echo {} >>/said'\nExecStart=/bin/sleep 100\n"
        one.write(path, unit.format("old"))
        one.run("systemctl enable --now a")
        one.write(path, unit.format("new"))
        one.run("systemctl restart a; systemctl daemon-reload; systemctl restart a")
        self.assertEqual(one.path("/said").read_text().split(), ["old", "old", "new"])
        one.run("systemctl restart --forcefully a", status=1)
        one.run("systemctl restart b", status=5)
