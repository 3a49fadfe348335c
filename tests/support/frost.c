#include "support/frost.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"

static const char rules[] = "[mod]\nname = " FROST_NAME "\nabout = An ape from the snow.\n"
                            "[card snow_ape]\nname = Snow Ape\ncost = 6\nunit = snow_ape\n"
                            "[unit snow_ape]\nlike = knight\nhealth = 900\n";
static const char art[] = "[unit snow_ape]\nglyph = Ω\ncolour = #c0f0ff\n"
                          "[effect knight.attack]\nburst = #\n"
                          "[card snow_ape]\nshort_name = \" A # B \"\n";
static const char sound[] = "[sound snow_ape.play]\nlayer = saw g2 time=0.3\n"
                            "[sound cue.victory]\nlevel = 1%\n";
static const char decks[] = "[deck frosty]\nname = Frosty\ncards = " FROST_DECK "\n";
static const char demos[] = "[demo ape]\ncards = snow_ape\narena = courtyard\nlength = 7\n"
                            "centre = 8 10\ncell = 10 12\n";

static void *need(void *made, const Faults *faults) {
    if (made == NULL) {
        (void)fprintf(stderr, "%s\n", faults->items[0].message);
        abort();
    }
    return made;
}

static ModFile file_of(const char *path, const char *text) {
    return (ModFile){path, (const uint8_t *)text, strlen(text)};
}

Mod *frost_mod(size_t ballast) {
    Text notes = {0};
    for (int32_t line = 0; notes.size < ballast; line++) {
        text_format(&notes, "# Note %d, of no use but to take up room.\n", line);
    }
    const ModFile files[] = {
        file_of("frost.ini", rules),          file_of("art.ini", art),
        file_of("sound/ape.ini", sound),      file_of("decks.ini", decks),
        file_of("campaign/demos.ini", demos), file_of("notes.ini", text_string(&notes))};
    Faults faults = {0};
    Mod *mod = need(mod_make("frost", files, COUNT_OF(files), &faults), &faults);
    text_free(&notes);
    return mod;
}

// Takes the mod.
static Content *load_under(Mod *mod) {
    Faults faults = {0};
    Content *content =
        need(content_load((DataSource){.mod_count = 1, .mods = {mod}}, &faults), &faults);
    mod_release(mod);
    return content;
}

Content *frost_content(size_t ballast) {
    return load_under(frost_mod(ballast));
}

Content *content_under(const char *id, const char *path, const char *text) {
    const ModFile file = file_of(path, text);
    Faults faults = {0};
    return load_under(need(mod_make(id, &file, 1, &faults), &faults));
}

Text long_sounds(size_t size) {
    Text text = {0};
    for (int32_t i = 0; text.size < size; i++) {
        text_format(&text, "[sound long_%d]\nlayer = saw %*s g2 time=0.3\n", i, 1500, "");
    }
    return text;
}
