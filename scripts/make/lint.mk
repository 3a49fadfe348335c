# One target a file, so that `make -j` spreads the slow checks over the cores.

.PHONY: lint format lint-format lint-tidy lint-warnings lint-cppcheck lint-includes lint-scripts

chosen = $(filter src/$(ONLY)% include/$(ONLY)% tests/$(ONLY)%,$(1))
CODE := $(call chosen,$(wildcard $(foreach top,include src tests,$(top)/*/*.[ch] $(top)/*/*/*.[ch])))
NATIVE_CODE := $(filter-out $(FOREIGN),$(filter %.c,$(CODE)))
NATIVE_SOURCES := $(filter src/%,$(NATIVE_CODE))

lint: lint-format lint-includes lint-tidy lint-warnings lint-cppcheck $(if $(ONLY),,lint-scripts)

format:
	@clang-format -i $(CODE)

lint-format:
	@clang-format --dry-run --Werror $(CODE) < /dev/null

lint-includes:
	@scripts/check-includes $(filter-out tests/%,$(CODE))

lint-scripts:
	@scripts/check-references
	@scripts/check-links
	@scripts/check-type-names
	@shellcheck .ci/run $$(grep -rl '^#!/bin/sh' scripts)

lint-tidy: $(NATIVE_CODE:%=tidy/%)

# Huge pages spare the analyser an eighth of its time.
tidy/%: export GLIBC_TUNABLES = glibc.malloc.hugetlb=1

# It counts the warnings that it hid in system headers, even when told to be quiet.
tidy/%: ALWAYS
	@report=$$(clang-tidy --quiet $* -- $(LANGUAGE) $(TEST_FLAGS) 2>&1) || \
		{ printf '%s\n' "$$report" | grep -v ' generated\.$$'; exit 1; }

# Some of gcc's warnings come from its optimiser, so it compiles in earnest. clang's do not.
lint-warnings: lint-clang
	@$(MAKE) -s objects CC=gcc WERROR=1 BUILD=$(if $(WERROR),$(BUILD),build/strict)

.PHONY: objects purity lint-clang lint-windows lint-macos
objects: $(NATIVE_SOURCES:%.c=$(BUILD)/obj/%.o) $(if $(filter src/sim/%,$(CODE)),purity)

PURE_SOURCES := $(filter src/sim/% $(patsubst %,src/base/%.c,bytes fixed hash),$(SOURCES))
purity: $(PURE_SOURCES:%.c=$(BUILD)/obj/%.o)
	@scripts/check-purity $^

CLANG ?= clang

lint-clang: $(NATIVE_SOURCES:%=warn-clang/%)

warn-clang/%: ALWAYS
	@$(CLANG) $(LANGUAGE) $(WARNINGS) $(SDL_FLAGS) $(SODIUM_FLAGS) $(UPNP_FLAGS) -Werror -fsyntax-only $*

# All that compiles without SDL for Windows. `make dist` compiles the rest.
lint-windows: $(addprefix warn-windows/,$(filter-out src/os/posix/% src/platform/%, \
	$(filter src/%.c,$(CODE))))

# These libraries' headers are the same on every system, but must be found without this one's others.
$(BUILD)/portable/sodium.h:
	@mkdir -p $(@D)
	@folder=$$($(PKG_CONFIG) --variable=includedir libsodium) && \
		ln -sfn "$$folder/sodium" "$$folder/sodium.h" \
		"$$($(PKG_CONFIG) --variable=includedir miniupnpc)/miniupnpc" $(@D)

warn-windows/%: $(BUILD)/portable/sodium.h ALWAYS
	@$(MINGW)-gcc $(LANGUAGE) -isystem $(BUILD)/portable $(WARNINGS) -Werror -fsyntax-only $*

# TOOLS is a prefix with Zig, which carries macOS's headers, and with SDL's own headers: a
# distribution's are configured for Linux alone.
lint-macos: $(NATIVE_SOURCES:%=warn-macos/%)

$(BUILD)/portable/SDL_net.h:
	@mkdir -p $(@D)
	@folder=$$($(PKG_CONFIG) --variable=includedir SDL2_net)/SDL2 && \
		ln -sf "$$folder/SDL_ttf.h" "$$folder/SDL_net.h" $(@D)

warn-macos/%: $(BUILD)/portable/sodium.h $(BUILD)/portable/SDL_net.h ALWAYS
	@mkdir -p $(BUILD)/macos/$(*D)
	@$(TOOLS)/bin/zig cc -target aarch64-macos $(LANGUAGE) -isystem $(TOOLS)/include/SDL2 \
		-isystem $(BUILD)/portable $(WARNINGS) -Werror -O0 -c $* -o $(BUILD)/macos/$*.o

lint-cppcheck: $(NATIVE_SOURCES:%=cppcheck/%)

cppcheck/%: ALWAYS
	@cppcheck --quiet --std=c11 --enable=warning,performance,portability --inline-suppr \
		--error-exitcode=1 --template=gcc -Iinclude -D__GNUC__ -D__linux__ $*
