# make              the game and the command-line tool, in build/
# make test         every test, plain and then under ASan and UBSan
# make check        the tests of one build; ONLY=sim or ONLY=sim/test_path picks some
# make lint         format, linters and warnings; ONLY=sim picks a module
# make format       rewrites the code in the project's format
# make golden       the golden matches under other compilers, optimisations and a big-endian CPU
# make fuzz         each fuzz target for FUZZ_SECONDS of processor time; ONLY=log picks one
# make fuzz-coverage  checks that the targets' seeds reach the code behind their checksums
# make install      and uninstall, under DESTDIR and PREFIX
# make dist         the downloads for Windows and Linux, in dist/
# make check-dist   unpacks those downloads and plays them
# make clean
#
# SANITIZE=1 builds under ASan and UBSan, in build/sanitize/. WERROR=1 makes warnings in src/
# errors. CC, CPPFLAGS, CFLAGS, LDFLAGS and LDLIBS are honoured, and a change to them rebuilds.

# -g1 is enough for a backtrace, and builds and links much sooner. A debugger wants CFLAGS=-g.
CFLAGS ?= -O2 -g1
PKG_CONFIG ?= pkg-config

SANITIZERS := -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
ifdef FUZZ
BUILD ?= build/fuzz
# Nearly all the comparisons that libFuzzer would trace are UBSan's own, which teach it nothing.
MODE_FLAGS := $(SANITIZERS) -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp
# The parsers that are there are kept.
LEFT_OUT := $(filter-out src/app/window/flags.c src/platform/udp/%, \
	$(wildcard $(foreach module,app cli platform,src/$(module)/*.c src/$(module)/*/*.c)))
else ifdef SANITIZE
BUILD ?= build/sanitize
MODE_FLAGS := $(SANITIZERS)
else
BUILD ?= build
endif

ifneq ($(findstring mingw,$(shell $(CC) -dumpmachine 2>/dev/null)),)
EXE := .exe
FOREIGN := src/os/posix/%
SYSTEM_LIBS := -lws2_32 -liphlpapi -lbcrypt -lwinmm -lshell32 -Wl,--stack,8388608
else
FOREIGN := src/os/windows/%
SYSTEM_LIBS := -lm -pthread $(if $(filter Darwin,$(shell uname)),-liconv)
endif

# SDL's own main, and the flags that bring it in, would hide ours.
SDL_PACKAGES := sdl2 SDL2_ttf SDL2_net
SDL_CFLAGS := $(patsubst -I%,-isystem %,$(filter-out -Dmain=SDL_main, \
	$(shell $(PKG_CONFIG) --cflags $(SDL_PACKAGES) 2>/dev/null)))
SDL_LIBS := $(filter-out -lSDL2main -mwindows, \
	$(shell $(PKG_CONFIG) --libs $(SDL_PACKAGES) 2>/dev/null))
SDL_FLAGS = -DSDL_MAIN_HANDLED $(SDL_CFLAGS)

SODIUM_FLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags libsodium 2>/dev/null))
SODIUM_LIBS := $(shell $(PKG_CONFIG) --libs libsodium 2>/dev/null)

UPNP_FLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags miniupnpc 2>/dev/null))
UPNP_LIBS := $(shell $(PKG_CONFIG) --libs miniupnpc 2>/dev/null)

# With this the compiler refuses floating point in the simulation.
NO_FLOATS := $(shell $(CC) -Werror -mgeneral-regs-only -fsyntax-only -include stdlib.h -x c \
	/dev/null 2>/dev/null && echo -mgeneral-regs-only)

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wvla -Wundef -Wwrite-strings -Wcast-qual
LANGUAGE := -std=c11 -Iinclude
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(MODE_FLAGS)
LINK = $(CC) $(CFLAGS) $(MODE_FLAGS) $(LDFLAGS)
LIBS = $(SDL_LIBS) $(SODIUM_LIBS) $(UPNP_LIBS) $(SYSTEM_LIBS) $(LDLIBS)

GAME := $(BUILD)/glyph-royale$(EXE)
CLI := $(BUILD)/glyph-royale-cli$(EXE)
LIBRARY := $(BUILD)/libglyphroyale.a

ALL_SOURCES := $(sort $(wildcard src/*/*.c src/*/*/*.c))
SOURCES := $(filter-out src/app/main.c src/cli/main.c $(FOREIGN) $(LEFT_OUT),$(ALL_SOURCES))
EMBEDDED := $(patsubst %,$(BUILD)/obj/embedded_%.o,data fonts mods)
OBJECTS := $(SOURCES:%.c=$(BUILD)/obj/%.o) $(EMBEDDED)

.PHONY: all clean have-libraries ALWAYS
.SUFFIXES:
.SECONDARY:
.DELETE_ON_ERROR:

all: $(GAME) $(CLI)

clean:
	rm -rf build dist

have-libraries:
ifeq ($(and $(strip $(SDL_LIBS)),$(strip $(SODIUM_LIBS)),$(strip $(UPNP_LIBS))),)
	@echo 'SDL2, SDL2_ttf, SDL2_net, libsodium or miniupnpc is missing. "scripts/packages build" installs them.' >&2; exit 1
endif

# A note is a file that changes only when its TEXT does. Depending on one notices what dates
# cannot: other flags, or a file that is gone.
$(BUILD)/notes/%: ALWAYS
	@mkdir -p $(@D)
	@text='$(subst ','\'',$(TEXT))'; [ "$$text" = "$$(cat $@ 2>/dev/null)" ] || printf '%s\n' "$$text" > $@

$(BUILD)/notes/compile: TEXT = $(COMPILE) $(SDL_FLAGS) $(NO_FLOATS) $(WERROR)
$(BUILD)/notes/link: TEXT = $(LINK) $(LIBS)
$(BUILD)/notes/sources: TEXT = $(SOURCES)
$(BUILD)/notes/data: TEXT = $(shell find data -type f -exec cksum {} + | sort | cksum)
$(BUILD)/notes/mods: TEXT = $(shell find mods -type f -exec cksum {} + | sort | cksum)
$(BUILD)/notes/fonts: TEXT = $(shell find fonts -type f -exec cksum {} + | sort | cksum)

$(BUILD)/obj/src/sim/%.o: PART_FLAGS = $(NO_FLOATS)
$(BUILD)/obj/src/platform/%.o: PART_FLAGS = $(SDL_FLAGS)
$(BUILD)/obj/src/net/%.o: PART_FLAGS = $(SODIUM_FLAGS)
$(BUILD)/obj/src/router/%.o: PART_FLAGS = $(UPNP_FLAGS)
$(filter $(foreach module,platform net router,$(BUILD)/obj/src/$(module)/%),$(OBJECTS)): | have-libraries

$(BUILD)/obj/src/%.o: src/%.c $(BUILD)/notes/compile
	@mkdir -p $(@D)
	$(COMPILE) $(PART_FLAGS) $(if $(WERROR),-Werror) -MMD -MP -c $< -o $@

$(BUILD)/embedded_%.c: $(BUILD)/notes/% scripts/embed
	scripts/embed $* embedded_$* > $@

$(BUILD)/obj/embedded_%.o: $(BUILD)/embedded_%.c include/base/embedded.h $(BUILD)/notes/compile
	@mkdir -p $(@D)
	$(COMPILE) -c $< -o $@

# Appending, since files in different modules share names.
ARCHIVE = rm -f $@ && $(AR) qcs $@ $(filter %.o,$^)
PARTS = $(filter %.o,$^) $(filter %.a,$^)

$(LIBRARY): $(OBJECTS) $(BUILD)/notes/sources
	@$(ARCHIVE)

$(GAME): $(BUILD)/obj/src/app/main.o $(LIBRARY) $(BUILD)/notes/link
	$(LINK) $(if $(EXE),-mwindows) $(PARTS) $(LIBS) -o $@

$(CLI): $(BUILD)/obj/src/cli/main.o $(LIBRARY) $(BUILD)/notes/link
	$(LINK) $(PARTS) $(LIBS) -o $@

include $(sort $(wildcard scripts/make/*.mk))
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
