# The downloads are ordinary builds, in build/dist/, against static libraries.

.PHONY: dist dist-packages dist-linux dist-windows check-dist

MINGW ?= x86_64-w64-mingw32
VERSION = $(shell sed -n 's/.*GAME_VERSION "\(.*\)"/\1/p' include/base/version.h)

STATIC_LIBRARIES = SDL_CFLAGS="-isystem $$libs/include/SDL2" \
	SDL_LIBS="-L$$libs/lib -lSDL2_ttf -lSDL2_net -lfreetype -lSDL2" \
	SODIUM_FLAGS="-isystem $$libs/include -DSODIUM_STATIC" SODIUM_LIBS="$$libs/lib/libsodium.a" \
	UPNP_FLAGS="-isystem $$libs/include -DMINIUPNP_STATICLIB" UPNP_LIBS="$$libs/lib/libminiupnpc.a"
WINDOWS_LIBS := -lgdi32 -limm32 -lole32 -loleaut32 -lversion -luuid -lsetupapi -ldinput8

dist-packages:
	@scripts/packages build dist

dist-linux: dist-packages
	@libs=$$(scripts/static-libraries linux) && $(MAKE) -s installable BUILD=build/dist/linux $(STATIC_LIBRARIES) \
		CC=gcc CFLAGS=-O2 LDFLAGS='-s -Wl,--gc-sections,--as-needed,-z,relro,-z,now' LDLIBS=-ldl

dist-windows: dist-packages
	@libs=$$(scripts/static-libraries windows) && $(MAKE) -s all BUILD=build/dist/windows $(STATIC_LIBRARIES) \
		CC=$(MINGW)-gcc AR=$(MINGW)-ar CFLAGS=-O2 LDLIBS='$(WINDOWS_LIBS)' \
		LDFLAGS='-s -static -Wl,--gc-sections,--no-insert-timestamp'

dist: dist-linux dist-windows
	+@scripts/packaging/pack $(VERSION) "$$(scripts/static-libraries linux)" "$$(scripts/static-libraries windows)"

check-dist: dist
	@scripts/packages test check-dist
	@scripts/packaging/check

ifdef EXE
WINDRES ?= $(patsubst %ar,%windres,$(AR))

$(GAME): $(BUILD)/glyph-royale.rc.o
$(CLI): $(BUILD)/glyph-royale-cli.rc.o

$(BUILD)/glyph-royale.ico: scripts/packaging/glyph-royale.svg scripts/packaging/make-icon
	@mkdir -p $(@D)
	scripts/packaging/make-icon $< $@

$(BUILD)/%.rc.o: scripts/packaging/windows.rc scripts/packaging/windows.manifest \
		$(BUILD)/glyph-royale.ico include/base/version.h
	$(WINDRES) -Iinclude -I$(BUILD) -Iscripts/packaging -DPROGRAM=$* \
		-DVERSION_NUMBERS=$$(echo $(VERSION).0 | tr . ,) $< $@
endif
