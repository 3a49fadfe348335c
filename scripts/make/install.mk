.PHONY: installable install install-built uninstall

PREFIX ?= /usr/local
INSTALL ?= install
PACKAGING := scripts/packaging

ROOT = $(DESTDIR)$(PREFIX)
PAPERS = share/doc/glyph-royale
PAGES := $(BUILD)/glyph-royale.6 $(BUILD)/glyph-royale-cli.6
MANUAL := $(sort $(shell find docs -type f 2>/dev/null))

# FILE:FOLDER, with the folder under PREFIX. Both install and uninstall read this one list.
INSTALLED = $(GAME):bin $(CLI):bin \
	$(addsuffix :share/man/man6,$(PAGES)) \
	$(PACKAGING)/glyph-royale.desktop:share/applications \
	$(PACKAGING)/glyph-royale.svg:share/icons/hicolor/scalable/apps \
	$(PACKAGING)/glyph-royale.xml:share/mime/packages \
	CHANGELOG.md:$(PAPERS) \
	$(addsuffix :$(PAPERS)/licences,$(wildcard fonts/*.LICENSE.txt)) \
	$(foreach page,$(MANUAL),$(page):$(PAPERS)/$(dir $(page)))

# A package manager does this itself, so not under DESTDIR.
REFRESH_DESKTOP = [ -n "$(DESTDIR)" ] || { update-mime-database "$(ROOT)/share/mime"; \
	update-desktop-database "$(ROOT)/share/applications"; } > /dev/null 2>&1 || true

$(PAGES): $(BUILD)/%.6: $(PACKAGING)/%.6.in $(BUILD)/% $(PACKAGING)/make-manual
	$(PACKAGING)/make-manual $< $(BUILD)/$* > $@

installable: all $(PAGES)

install: installable
	@$(MAKE) --no-print-directory install-built

# Apart from the building, for a build that was made with other flags.
install-built:
	@set -e; umask 022; for entry in $(INSTALLED); do \
		folder=$${entry#*:}; \
		[ $$folder = bin ] && mode=755 || mode=644; \
		mkdir -p "$(ROOT)/$$folder"; \
		$(INSTALL) -m $$mode $${entry%:*} "$(ROOT)/$$folder"; \
	done
	@$(REFRESH_DESKTOP)

uninstall:
	@set -e; for entry in $(INSTALLED); do \
		rm -f "$(ROOT)/$${entry#*:}/$$(basename $${entry%:*})"; \
	done
	@[ ! -d "$(ROOT)/$(PAPERS)" ] || find "$(ROOT)/$(PAPERS)" -depth -type d -empty -delete
	@$(REFRESH_DESKTOP)
