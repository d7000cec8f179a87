-- The formats of upstream's values, from both sides.
local syntax = require("core.syntax")

-- For each format: texts that its reader takes, then texts that it refuses, with `|` between them.
local CASES = {
  cron = {
    "0 */12 * * *|*/5 1-5/2 1,15 JAN-mar sun|@daily|@every 1h30m|CRON_TZ=UTC 0 0 ? * *|5/10 * * * 6",
    "|0 0 */12 * * *|* * * *|60 * * * *|0 24 * * *|0 0 0 * *|0 0 * * 7|*/0 * * * *|5-1 * * * *|@reboot|@every 1d|0 0 L * *",
  },
  ["go-duration"] = { "0|90s|1h30m|-1.5h|.5s|10µs", "|5|1d|1h 30m|s|1.2.3s|5M|1h30" },
  quantity = { "1|500m|1.5Gi|1e3|2E|+.5k", "|10GB|1 Gi|Gi|1K|1gi|1.2.3|1e" },
  uri = {
    "https://a|unix:///run/a.sock|mailto:a|tcp://[::1]:80/a?b=%",
    "|a.example|/a|10.0.0.1:80|http://a b",
  },
  ["uri-reference"] = {
    "|a.example|a:80|/a%20b",
    "10.0.0.1:80|:a|/a%zz|http://a:b|http://[::1|a\nb",
  },
  ["http-url"] = { "http://a|HTTPS://u@a:5000/v2", "a:5000|ftp://a|https://|https:/a" },
  ["https-url"] = { "https://a", "http://a" },
  hostname = { "a|A.example.|1a.b", "|a_b|-a|a-.b|a..b|1.2.3|a:80|" .. ("a"):rep(64) },
  ["dns-subdomain"] = { "a.b-c|" .. ("a"):rep(64), "A|a.|" .. ("a."):rep(127) .. "a" },
  host = { "a.b|10.0.0.1|fd00::1", "10.0.0.256|https://a|[::1]" },
  ["host-port"] = { "a:80|:80|10.0.0.1:0|[::1]:80", "a|a:|a:65536|::1:80|https://a:80|[a]:80" },
  ip = { "10.0.0.1|::|fd00::1|::ffff:10.0.0.1", "|10.0.0|10.0.0.01|10.0.0.1/8|fd00:::1" },
  ipv4 = { "10.0.0.1", "::1" },
  ipv6 = { "::1", "10.0.0.1" },
  ["ip-cidr"] = { "10.0.0.1/32|fd00::/128", "10.0.0.0|10.0.0.0/33|fd00::/129|10.0.0.0/" },
  ["ip-or-cidr"] = { "10.0.0.1|10.0.0.0/8", "a" },
  ["ip-cidr-list"] = { "|10.0.0.0/8, fd00::/64", "10.0.0.0/8,a" },
  port = { "0|65535", "65536|-1|http" },
  ["port-range"] = { "80|80-80|1-65535|65000+535", "2-1|1-65536|65000+536|1:2|1-" },
  mac = {
    "02:00:5e:10:00:01|02-00-5E-10-00-01|0200.5e10.0001",
    "02:00:5e:10:00|02:00-5e:10:00:01|eth0",
  },
  byte = { "|YQ==|YWJj\nYQ==", "YQ|Y===|a b=" },
  ["date-time"] = {
    "2030-01-31T12:00:00Z|2030-01-31T12:00:00.5+02:00",
    "2030-01-31|2030-01-31T12:00:00",
  },
  ["absolute-path"] = { "/a", "a|~/a" },
  int32 = { "2147483647|-2147483648", "2147483648|-2147483649" },
  int64 = { "2147483648", "10000000000000000000" },
}

local tests = {}

function tests.each_format_takes_what_its_reader_takes_and_nothing_else()
  for name in pairs(require("core.formats").BY_NAME) do
    assert(CASES[name], "no cases for " .. name)
  end
  for name, sides in pairs(CASES) do
    for side, texts in ipairs(sides) do
      for text in (texts .. "|"):gmatch("([^|]*)|") do
        local refused = syntax.problem(name, text) ~= nil
        assert(refused == (side == 2), ("%s is wrong about `%s`"):format(name, text))
      end
    end
  end
end

function tests.a_cron_line_is_told_its_faulty_field()
  assert(syntax.problem("cron", "0 24 * * *").help:find("`24` is no hour: use 0 to 23", 1, true))
end

return tests
