COZYC ?= cozyc
# The Git revision that `make plan` starts from.
export BASE ?= HEAD
SPECS := $(sort $(wildcard clusters/*.spec))
# A depfile names every file that its cluster read, and is also the stamp of its last build.
DEPFILES := $(SPECS:clusters/%.spec=.deps/%.d)
# It names its cluster's lock too, so any other lock has lost its spec.
STALE = $(filter-out $(subst :, ,$(foreach depfile,$(DEPFILES),$(file <$(depfile)))),$(wildcard out/*/cozyc.lock))

.PHONY: all check plan
all: $(DEPFILES)
	$(foreach lock,$(STALE),$(warning $(dir $(lock)) has no spec: restore that, or remove the folder once nothing applies it))

# Each cluster is built by itself, so this shows what only the specs together can.
.deps/names: $(SPECS) $(wildcard *.spec)
	@$(COZYC) check $(SPECS) 2>&1 | awk -v RS= '/^[a-z]+.(duplicate-cluster|shared-)/ \
		{ print $$0 "\n"; if (/^error/) failed = 1 } END { exit failed }' >&2
	@mkdir -p $(@D) && touch $@

.deps/%.d: clusters/%.spec | .deps/names
	$(COZYC) build $< -o out --depfile $@

# Fails on errors, on warnings, and on output that is out of date or has no spec.
check:
	$(COZYC) diff --strict --whole -o out $(SPECS)

# Prints, as Markdown, what would happen to each cluster: from out/ as it was at BASE, or else from the specs.
plan:
	@rm -rf .deps/base && mkdir -p .deps/base/clusters
	@git archive -o .deps/base.tar "$$BASE" && tar -xf .deps/base.tar -C .deps/base
	@$(COZYC) review .deps/base/$$(test -d .deps/base/out && echo out || echo clusters) $(SPECS)

# Read, not included: Make would remake an included file even for `make check` or `make -n`.
$(foreach depfile,$(wildcard $(DEPFILES)),$(eval $(file <$(depfile))))
