# `make` gives build/cozyc. mk/checks.mk and mk/release.mk hold the other targets.
VERSION := $(shell cat VERSION)
BUILD ?= build
PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g

# Expanded late, so that `make deps demo` sees what `deps` has just installed.
LUA_PACKAGE = $(firstword $(foreach name,lua5.4 lua-5.4 lua54 lua,\
	$(shell $(PKG_CONFIG) --exists '$(name) >= 5.4' '$(name) < 5.5' 2>/dev/null && echo $(name))))
LIBRARIES = yaml-0.1 libpcre2-8 jansson liblz4 zlib $(or $(LUA_PACKAGE),$(error Lua 5.4 was not found: run `make deps`))
WARNINGS := -Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes -Wformat=2
SOURCE_FLAGS = -std=c11 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE -DCOZYC_VERSION='"$(VERSION)"' \
	-Icompiler $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(LIBRARIES)))
COMPILE = $(CC) $(SOURCE_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)
LDLIBS = $(shell $(PKG_CONFIG) $(PKG_CONFIG_FLAGS) --libs $(LIBRARIES)) -lunistring -lm
# libunistring has no pkg-config file, and a Mac's compiler does not look in Homebrew's folders.
ifdef HOMEBREW_PREFIX
CPPFLAGS += -isystem $(HOMEBREW_PREFIX)/include
LDFLAGS += -L$(HOMEBREW_PREFIX)/lib
endif

SOURCES := $(wildcard compiler/*/*.c) $(EXTRA_SOURCES)
EMBEDDED := $(sort $(shell find lua schemas templates -type f))
# Builds with other flags borrow this file from the plain one.
EMBEDDED_SOURCE = $(BUILD)/embedded_files.c
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/embedded_files.o
LIBRARY_OBJECTS := $(filter-out %/main.o,$(OBJECTS))

.PHONY: all deps demo clean
.DELETE_ON_ERROR:

all: $(BUILD)/cozyc

ifneq ($(filter deps,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

deps:
	@sh tools/install-deps.sh

demo: $(BUILD)/cozyc
	$(BUILD)/cozyc init --stdout >$(BUILD)/demo.spec
	$(BUILD)/cozyc build $(BUILD)/demo.spec -o $(BUILD)/demo
	@find $(BUILD)/demo -type f | sort

clean:
	rm -rf build

$(BUILD)/cozyc: $(OBJECTS)
	@echo "LD $@"
	@$(LINK)

$(BUILD)/%.o: %.c VERSION
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(COMPILE) -MMD -MP -c -o $@ $<

ifeq ($(origin EMBEDDED_SOURCE),file)
$(BUILD)/embed: $(BUILD)/tools/embed.o $(BUILD)/tools/bytecode.o \
		$(filter-out %/embedded_files.o,$(LIBRARY_OBJECTS))
	@$(LINK)

# The folders are prerequisites too, so that removing a file counts as a change.
$(EMBEDDED_SOURCE): $(BUILD)/embed $(EMBEDDED) $(shell find lua schemas templates -type d)
	@$(BUILD)/embed $(EMBEDDED) >$@
endif

$(BUILD)/embedded_files.o: $(EMBEDDED_SOURCE)
	@mkdir -p $(@D)
	@$(CC) -Icompiler -c -o $@ $<

-include $(wildcard $(BUILD)/tools/*.d $(BUILD)/compiler/*/*.d $(BUILD)/tests/*/*.d)
-include mk/checks.mk mk/release.mk
