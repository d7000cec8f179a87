# Made by hand: the text that Talos's own scalar types take. Paths are below pkg/machinery/ of
# siderolabs/talos.
$defs:
  bytes:
    x-source: config/types/block/byte_size.go
    type: string
    x-refuses:
      - when: {not: {pattern: '^(-?[\d.,]+ *(?i:[kmgtpe]i?)?[bB]? *)?$'}}
        message: this is no size in bytes
        help: write a number and a unit, such as `10GiB` or `500MB`
      - {until: "1.12", when: {pattern: ^-}, message: a size cannot be negative}
  bytesOrPercent:
    x-source: config/types/block/size.go
    if: {pattern: "%"}
    then:
      x-refuses:
        - when: {not: {pattern: '^-?(100(\.0*)?|\d?\d(\.\d*)?)%$'}}
          message: this is no percentage from 0% to 100%
    else: {$ref: "#/$defs/bytes"}
  sizeCondition:
    x-source: config/types/v1alpha1/v1alpha1_types.go
    type: string
    x-refuses:
      - when: {not: {pattern: '^ *([<>]=?|==)? *[\d.,]+ *(?i:[kmgtpe]i?)?[bB]? *$'}}
        message: this is no condition on a disk's size
        help: write it as in `">= 1TB"` or `4GB`
  expression:
    x-source: cel/cel.go
    type: string
    x-unchecked: cozyc does not compile CEL expressions
  addressAndPort:
    x-source: config/types/meta/network.go
    type: string
    x-refuses:
      - when: {not: {pattern: '^((\d{1,3}(\.\d{1,3}){3}|\[[^]]+\]):\d{1,5})?$'}}
        message: this must be an IP address and a port, and cannot be a name
        help: write it as in `192.0.2.1:51820`
  hexBytes:
    x-source: nethelpers/hwaddr.go
    type: string
    x-refuses:
      - when: {not: {pattern: '^(:*[[:xdigit:]]:*[[:xdigit:]])*:*$'}}
        message: this must be bytes in hexadecimal
        help: write it as in `2e:3c:4d:5e:6f:70`
  ports:
    x-source: config/types/network/port_range.go
    type: [integer, string]
    minimum: 0
    maximum: 65535
    x-refuses:
      - when: {not: {anyOf: [integer, pattern: '^\d{1,5}-\d{1,5}$']}}
        message: this is no port or range of ports
        help: write a number without quotes, or a range such as `2379-2380`
  routingTable:
    x-source: nethelpers/routingtable.go
    type: string
    x-refuses:
      - when: {not: {pattern: '^(?i:unspec|default|main|local|[1-9]\d?|1\d\d|2[0-4]\d|25[0-2])$'}}
        message: this is no routing table
        help: use a number from 1 to 252, `main`, `local` or `default`
