# make            the game and the command-line tool, in build/
# make test       every test, plain and then under ASan and UBSan
# make check      the tests of one build; ONLY=sim or ONLY=sim/test_path picks some
# SANITIZE=1      any target under ASan and UBSan, in build/sanitize/

CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

ifdef SANITIZE
BUILD ?= build/sanitize
MODE_FLAGS := -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
else
BUILD ?= build
endif

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wvla -Wundef -Wwrite-strings -Wcast-qual
SDL_CFLAGS := -DSDL_MAIN_HANDLED $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags sdl2 SDL2_ttf SDL2_net))
SDL_LIBS := $(shell $(PKG_CONFIG) --libs sdl2 SDL2_ttf SDL2_net)
COMPILE = $(CC) -std=c11 -Iinclude $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(MODE_FLAGS) $(PART_FLAGS)
LINK = $(CC) $(CFLAGS) $(MODE_FLAGS) $(LDFLAGS)
LIBS = $(SDL_LIBS) -lm -pthread

MAINS := $(wildcard src/app/main.c src/cli/main.c)
SOURCES := $(filter-out $(MAINS) src/os/windows/%,$(wildcard src/*/*.c src/*/*/*.c))
OBJECTS := $(SOURCES:%.c=$(BUILD)/obj/%.o) $(BUILD)/obj/embedded_data.o $(BUILD)/obj/embedded_fonts.o
LIBRARY := $(BUILD)/libglyphroyale.a
PROGRAMS := $(patsubst src/app/main.c,$(BUILD)/glyph-royale,$(patsubst src/cli/main.c,$(BUILD)/glyph-royale-cli,$(MAINS)))

TEST_SOURCES := $(wildcard tests/*/test_*.c)
SUPPORT_SOURCES := $(filter-out $(TEST_SOURCES) tests/fuzz/% tests/tools/%,$(wildcard tests/*/*.c))
SUPPORT := $(BUILD)/libtestsupport.a
TESTS := $(patsubst %.c,$(BUILD)/%,$(filter tests/$(ONLY)%,$(TEST_SOURCES)))

.PHONY: all test check clean
.SECONDARY:
.DELETE_ON_ERROR:

all: $(PROGRAMS)

$(BUILD)/obj/src/platform/%.o: PART_FLAGS = $(SDL_CFLAGS)
$(BUILD)/obj/tests/%.o: PART_FLAGS = -Itests -Isrc $(SDL_CFLAGS)

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c $< -o $@

$(BUILD)/embedded_data.c: $(shell find data)
$(BUILD)/embedded_fonts.c: $(shell find fonts)
$(BUILD)/embedded_%.c: scripts/embed
	@mkdir -p $(@D)
	scripts/embed $* embedded_$* > $@

$(BUILD)/obj/embedded_%.o: $(BUILD)/embedded_%.c
	@mkdir -p $(@D)
	$(COMPILE) -c $< -o $@

$(LIBRARY): $(OBJECTS)
$(SUPPORT): $(SUPPORT_SOURCES:%.c=$(BUILD)/obj/%.o)
$(LIBRARY) $(SUPPORT):
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/glyph-royale: $(BUILD)/obj/src/app/main.o $(LIBRARY)
	$(LINK) $^ $(LIBS) -o $@

$(BUILD)/glyph-royale-cli: $(BUILD)/obj/src/cli/main.o $(LIBRARY)
	$(LINK) $^ $(LIBS) -o $@

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(SUPPORT) $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) $^ -lcmocka $(LIBS) -o $@

check: $(TESTS)
	@for test in $(TESTS); do $$test || exit 1; done

test:
	$(MAKE) check
	$(MAKE) check SANITIZE=1

clean:
	rm -rf build

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
