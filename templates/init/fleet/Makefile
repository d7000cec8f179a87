COZYC ?= cozyc
SPECS := $(wildcard clusters/*.spec)
# A depfile names every file that its cluster read, and is also the stamp of its last build.
DEPFILES := $(SPECS:clusters/%.spec=.deps/%.d)

.PHONY: all check
all: $(DEPFILES)

# Each cluster is built by itself, so two of one name would take turns in one folder.
.deps/names: $(SPECS) $(wildcard *.spec)
	@! $(COZYC) check $(SPECS) 2>&1 | grep -A 5 '^error.duplicate-cluster'
	@mkdir -p $(@D) && touch $@

.deps/%.d: clusters/%.spec | .deps/names
	$(COZYC) build $< -o out --depfile $@

# Fails on errors, on warnings, and on output that is out of date.
check:
	$(COZYC) diff --strict -o out $(SPECS)

# Read, not included: Make would remake an included file even for `make check` or `make -n`.
$(foreach depfile,$(wildcard $(DEPFILES)),$(eval $(file <$(depfile))))
