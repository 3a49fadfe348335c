# tests/MODULE/test_*.c   a cmocka program each
# tests/MODULE/*.c        the rest: helpers, in one library for all tests
# tests/tools/*.c         a program each, for checks too long or too foreign for cmocka
# tests/fuzz/fuzz_*.c     a libFuzzer target each, and a plain test that replays its corpus

.PHONY: test check check-releases tools golden run-golden fuzz run-fuzz fuzz-coverage cover-fuzz

TEST_FLAGS = -Itests -Isrc $(SDL_FLAGS) $(SODIUM_FLAGS) $(UPNP_FLAGS) \
	$(shell $(PKG_CONFIG) --cflags cmocka 2>/dev/null)
TEST_LIBS = $(shell $(PKG_CONFIG) --libs cmocka 2>/dev/null || echo -lcmocka) $(LIBS)

# There are well over a hundred programs to link, which gold does in half the time.
TEST_LINKER := $(if $(EXE),,$(if $(shell command -v ld.gold),-fuse-ld=gold))

FUZZ_SOURCES := $(wildcard tests/fuzz/fuzz_*.c)
TEST_SOURCES := $(wildcard tests/*/test_*.c tests/*/*/test_*.c) $(FUZZ_SOURCES)
TOOL_SOURCES := $(wildcard tests/tools/*.c)
SUPPORT_SOURCES := $(filter-out $(TEST_SOURCES) $(TOOL_SOURCES) tests/fuzz/corpus_test.c \
	tests/app/memory_udp.c tests/fuzz/libfuzzer/%, $(wildcard tests/*/*.c tests/*/*/*.c))
SUPPORT := $(BUILD)/libtestsupport.a

CHOSEN_SOURCES := $(sort $(filter tests/$(ONLY)%,$(TEST_SOURCES)))
TESTS := $(CHOSEN_SOURCES:%.c=$(BUILD)/%)

# The programs are built only for tests that start them.
CHOSEN_FOLDERS := $(sort $(dir $(CHOSEN_SOURCES)))
started = $(if $(shell grep -ls $(1) /dev/null $(CHOSEN_FOLDERS:%=%*.c)),$(2))
STARTED := $(call started,child_game_path,$(GAME)) $(call started,child_cli_path,$(CLI))

$(BUILD)/obj/tests/%.o: tests/%.c $(BUILD)/notes/compile
	@mkdir -p $(@D)
	$(COMPILE) $(TEST_FLAGS) $(PART_FLAGS) -MMD -MP -c $< -o $@

$(BUILD)/notes/support: TEXT = $(SUPPORT_SOURCES)
$(SUPPORT): $(SUPPORT_SOURCES:%.c=$(BUILD)/obj/%.o) $(BUILD)/notes/support
	@$(ARCHIVE)

$(FUZZ_SOURCES:%.c=$(BUILD)/%): $(BUILD)/obj/tests/fuzz/corpus_test.o
$(BUILD)/tests/app/test_random_input: $(BUILD)/obj/tests/app/memory_udp.o

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(SUPPORT) $(LIBRARY) $(BUILD)/notes/link
	@mkdir -p $(@D)
	$(LINK) $(TEST_LINKER) $(PARTS) $(TEST_LIBS) -o $@

tools: $(TOOL_SOURCES:%.c=$(BUILD)/%)

check: $(TESTS) $(STARTED)
	@GLYPH_ROYALE='$(abspath $(GAME))' GLYPH_ROYALE_CLI='$(abspath $(CLI))' scripts/run-tests $(TESTS)

test:
	@$(MAKE) --no-print-directory check
	@$(MAKE) --no-print-directory check SANITIZE=1

# tests/release/test_releases.c runs all of these parts but the slow one.
check-releases: $(GAME) $(CLI)
	@for release in tests/release/[0-9]*; do tests/release/check $(BUILD) $$release $(ONLY) || exit; done

# These tools need neither SDL nor cmocka, so they build for any CPU and for Windows.

CORE_TOOLS := $(patsubst %,$(BUILD)/tests/tools/%$(EXE),golden os_tour recorder_tour)
CORE_SOURCES := $(filter src/base/% src/os/% src/sim/% src/content/%,$(SOURCES))

$(BUILD)/libcore.a: $(CORE_SOURCES:%.c=$(BUILD)/obj/%.o) $(EMBEDDED) $(BUILD)/notes/sources
	@$(ARCHIVE)

$(BUILD)/tests/tools/golden$(EXE): $(BUILD)/obj/tests/sim/chaos.o
$(BUILD)/tests/tools/recorder_tour$(EXE): $(patsubst %.c,$(BUILD)/obj/%.o, \
	$(filter src/bot/% src/replay/% src/match/% src/profile/%,$(SOURCES)))

$(CORE_TOOLS): $(BUILD)/tests/tools/%$(EXE): $(BUILD)/obj/tests/tools/%.o $(BUILD)/libcore.a $(BUILD)/notes/link
	@mkdir -p $(@D)
	$(LINK) $(PARTS) $(SYSTEM_LIBS) $(LDLIBS) -o $@

run-golden: $(BUILD)/tests/tools/golden
	@$(EMULATOR) $< > $<.log || { cat $<.log; exit 1; }
	@echo "The golden matches agree under $(CC) $(CFLAGS)"

golden: golden-gcc-O0 golden-gcc-O2 golden-clang-O0 golden-clang-O2 golden-powerpc

golden-gcc-%: ALWAYS
	@$(MAKE) -s run-golden BUILD=build/golden/gcc-$* CC=gcc CFLAGS=-$*

golden-clang-%: ALWAYS
	@$(MAKE) -s run-golden BUILD=build/golden/clang-$* CC=clang CFLAGS=-$*

# 32 bits, big-endian and an unsigned char, all at once.
golden-powerpc: ALWAYS
	@$(MAKE) -s run-golden BUILD=build/golden/powerpc CC=powerpc-linux-gnu-gcc CFLAGS=-O2 \
		LDFLAGS=-static AR=powerpc-linux-gnu-ar EMULATOR=qemu-ppc SDL_CFLAGS=

# Fuzzing

FUZZ_SECONDS ?= 600
FUZZ_NAMES := $(patsubst tests/fuzz/fuzz_%.c,%,$(filter tests/fuzz/fuzz_$(ONLY)%,$(FUZZ_SOURCES)))

FUZZ_FRAME := $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard tests/fuzz/libfuzzer/*.c))
WRAP_HEAP := -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free

$(FUZZ_FRAME): PART_FLAGS = -fno-sanitize=all

$(BUILD)/fuzz_%: $(BUILD)/obj/tests/fuzz/fuzz_%.o $(FUZZ_FRAME) $(SUPPORT) $(LIBRARY) $(BUILD)/notes/link
	$(LINK) -fsanitize=fuzzer $(WRAP_HEAP) $(PARTS) $(TEST_LIBS) -o $@

run-fuzz-%: $(BUILD)/fuzz_% ALWAYS
	@scripts/fuzz $< $(FUZZ_SECONDS)

cover-fuzz-%: $(BUILD)/fuzz_% ALWAYS
	@scripts/fuzz-coverage $<

run-fuzz: $(FUZZ_NAMES:%=run-fuzz-%)
cover-fuzz: $(FUZZ_NAMES:%=cover-fuzz-%)

run-fuzz cover-fuzz:
ifeq ($(FUZZ_NAMES),)
	@echo 'No fuzz target starts with "$(ONLY)".' >&2; exit 1
endif

fuzz:
	@$(MAKE) --no-print-directory run-fuzz FUZZ=1 CC=clang

fuzz-coverage:
	@$(MAKE) --no-print-directory cover-fuzz FUZZ=1 CC=clang
