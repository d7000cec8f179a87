# Tests, linters and measurements. docs/testing.md says what each target needs.
PYTHON ?= python3
SHARED ?= ../shared
FUZZ_SECONDS ?= 68
PAIRS ?= 1000
JOBS ?= 2

GOLDEN_CASES := $(patsubst %/session,%,$(wildcard golden/*/*/session))
UNITS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*.c))
SYSTEM_TESTS ?= $(wildcard tests/system/*.test.sh)
C_FILES := $(wildcard compiler/*/*.[ch] tools/*.[ch] tests/*/*.[ch])
LUA_FILES := $(shell find lua tools tests golden -name '*.lua')
SHELL_FILES := .ci/run $(wildcard tools/*.sh tests/*.sh tests/*/*.sh tests/interop/stand-ins/* golden/*/*/*.sh)
REFERENCE_PAGES := commands fields findings
UNDER_TEST = COZYC=$(abspath $(BUILD)/cozyc)
# Builds with other flags, each in a folder of its own.
VARIANT = $(MAKE) --no-print-directory EMBEDDED_SOURCE=$(EMBEDDED_SOURCE)
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -DCOZYC_SANITIZED

.PHONY: test test-units test-lua test-golden test-system golden docs types format lint sanitize valgrind \
	coverage fuzz generator plans interop bed bench
.SECONDARY: $(UNITS:=.o)

test: test-units test-lua test-golden test-system

test-units: $(UNITS)
	@for unit in $^; do $$unit || exit; done

test-lua: $(BUILD)/run-lua
	@$(UNDER_TEST) sh tests/lua/run.sh $(wildcard tests/lua/*.lua)

test-golden: $(BUILD)/cozyc
	@$(UNDER_TEST) sh tests/golden/run.sh $(GOLDEN_CASES)

test-system: $(BUILD)/cozyc $(BUILD)/run-lua \
		$(if $(findstring faults,$(SYSTEM_TESTS)),$(BUILD)/cozyc-faulty)
	@$(UNDER_TEST) sh tests/system/run.sh $(SYSTEM_TESTS)

$(BUILD)/tests/unit/%.o: CPPFLAGS += $(shell $(PKG_CONFIG) --cflags cmocka)
$(BUILD)/tests/unit/%: $(BUILD)/tests/unit/%.o $(LIBRARY_OBJECTS)
	@$(LINK) $(shell $(PKG_CONFIG) --libs cmocka)

$(BUILD)/run-lua: $(BUILD)/tools/run-lua.o $(LIBRARY_OBJECTS)
	@$(LINK)

$(BUILD)/cozyc-faulty: $(OBJECTS) $(BUILD)/tests/system/inject.o
	@$(LINK) -ldl

golden: $(BUILD)/cozyc
	@$(UNDER_TEST) sh tests/golden/run.sh --refresh $(GOLDEN_CASES)

# The program holds the examples, so they come first.
docs:
	@mkdir -p $(BUILD) && sh tools/make-examples.sh >$(BUILD)/examples.yaml
	@cmp -s $(BUILD)/examples.yaml schemas/examples.yaml || cp $(BUILD)/examples.yaml schemas/
	@$(MAKE) --no-print-directory all
	for page in $(REFERENCE_PAGES); do $(BUILD)/cozyc manual $$page >docs/$$page.md || exit; done

types: $(BUILD)/run-lua
	$< tools/make-types.lua >tools/cluster.d.lua

format:
	clang-format -i $(C_FILES)
	stylua $(LUA_FILES)
	$(PYTHON) -m black --quiet --line-length 100 tests tools

lint:
	clang-format --dry-run --Werror $(C_FILES)
	$(COMPILE) -Werror -fsyntax-only $(SOURCES) $(wildcard tools/*.c)
	printf '%s\n' $(filter %.c,$(C_FILES)) | \
		xargs -P 2 -I {} clang-tidy --quiet {} -- $(SOURCE_FLAGS) $(WARNINGS)
	stylua --check $(LUA_FILES)
	luacheck --quiet $(LUA_FILES)
	lua-language-server --check . --checklevel Warning \
		--logpath $(abspath $(BUILD))/luals --metapath $(abspath $(BUILD))/luals
	shellcheck --external-sources $(SHELL_FILES)
	$(PYTHON) -m flake8 tests tools
	$(PYTHON) -m mypy --strict --cache-dir $(BUILD)/mypy tools/generate

# The cases of the other rules differ only in Lua.
SANITIZE_CASES ?= $(filter-out golden/rules/%,$(GOLDEN_CASES)) \
	$(addprefix golden/rules/,flags layers nodes overrides values yaml)

# The injected faults and the address space limit do not mix with ASan's allocator.
sanitize: $(EMBEDDED_SOURCE)
	+COZYC_SANITIZED=yes $(VARIANT) BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g $(SANITIZERS)' \
		GOLDEN_CASES='$(SANITIZE_CASES)' SYSTEM_TESTS='$(filter-out %/faults.test.sh,$(SYSTEM_TESTS))' test

# Each start of cozyc takes over two seconds here, so all cases would take hours.
VALGRIND_CASES ?= golden/commands/build golden/commands/catalog golden/examples/policy \
	golden/clusters/k3s golden/editors/fixes

valgrind: $(BUILD)/cozyc
	printf '%s\n' $(VALGRIND_CASES) | \
		COZYC_WRAPPER='valgrind -q --error-exitcode=99 --leak-check=full --child-silent-after-fork=yes' \
		$(UNDER_TEST) xargs -P 2 -n 1 sh tests/golden/run.sh

coverage: $(EMBEDDED_SOURCE)
	rm -rf $(BUILD)/coverage
	+COZYC_LUA_LINES=$(abspath $(BUILD))/coverage/lua.lines $(VARIANT) BUILD=$(BUILD)/coverage \
		CFLAGS='-O0 -g --coverage -DCOZYC_COVERAGE' EXTRA_SOURCES=tests/coverage/hook.c \
		SYSTEM_TESTS='$(filter-out %/faults.test.sh %/limits.test.sh,$(SYSTEM_TESTS))' test
	gcovr --root . --filter compiler/ --fail-under-line 90 $(BUILD)/coverage
	$(PYTHON) tests/coverage/lua_lines.py $(BUILD)/coverage/lua.lines 90

$(BUILD)/fuzzer: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/fuzz/*.c)) $(LIBRARY_OBJECTS)
	@$(LINK) -fsanitize=fuzzer

fuzz: $(BUILD)/cozyc
	+$(VARIANT) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='-O1 -g -fsanitize=fuzzer-no-link $(SANITIZERS)' \
		$(BUILD)/fuzz/fuzzer
	sh tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_SECONDS) $(FUZZ_TARGETS)

generator: $(BUILD)/cozyc
	$(UNDER_TEST) $(PYTHON) -B -m unittest discover -v -s tests/generate

plans: $(BUILD)/cozyc
	$(UNDER_TEST) $(PYTHON) -B tests/plans/spoil.py
	$(UNDER_TEST) $(PYTHON) -B tests/plans/run.py $(PAIRS)

interop: $(BUILD)/cozyc $(BUILD)/run-lua
	$(UNDER_TEST) SHARED=$(abspath $(SHARED)) $(PYTHON) -B -m unittest discover -v -s tests/interop \
		$(if $(ONLY),-k $(ONLY))

$(BUILD)/recorder.so: tests/bed/recorder.c
	$(CC) $(WARNINGS) -O2 -shared -fPIC -o $@ $<

bed: $(BUILD)/cozyc $(BUILD)/recorder.so
	$(UNDER_TEST) RECORDER=$(abspath $(BUILD)/recorder.so) $(PYTHON) -B tests/bed/run.py $(JOBS) $(ONLY)

bench: $(BUILD)/cozyc $(BUILD)/cozyc-static
	$(UNDER_TEST) SHARED=$(abspath $(SHARED)) $(PYTHON) -B tests/bench/run.py $(ONLY)
