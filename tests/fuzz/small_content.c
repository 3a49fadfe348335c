#include "fuzz/small_content.h"

#include <stdio.h>
#include <string.h>

#include "content/rules_text.h"
#include "fuzz/fuzz.h"

static const char rules[] = "[game]\nformat = 2\ndrag = 8\nswing_reach = 1\nemote_every = 1\n"
                            "[unit k]\nbody = building\nhealth = 90\nsize = 2\ntower = king\n"
                            "[unit a]\nhealth = 6\nspeed = 2\nrange = 1\nhit_every = 1\n"
                            "on_attack = damage 9\n"
                            "[card a]\ncost = 1\nunit = a\n"
                            "[card s]\ncost = 2\non_cast = area radius=1 | damage 9\n"
                            "[arena r]\nforward = up\nhome = 0 4 8 4\ntower = k 3 6\n"
                            "row = ........\nrow = ........\nrow = ........\nrow = ........\n"
                            "row = ........\nrow = ........\nrow = ........\nrow = ........\n"
                            "[mode m]\narenas = r\ndeck_size = 2\nhand_size = 1\ndeal = fixed\n"
                            "deck = a, s\nelixir_start = 1\nelixir_cap = 9\nelixir = 0 1\n"
                            "time = 5\novertime = 2\n"
                            "[mode " SMALL_TEAMS "]\nlike = m\nseats = 4\n";

const Content *small_content(void) {
    static Content content;
    if (content.rules.mode_count == 0) {
        Error error;
        if (!rules_from_text(rules, strlen(rules), &content.rules, &error)) {
            (void)fprintf(stderr, "%s\n", error.message);
            abort();
        }
        content.rules_hash = rules_hash(&content.rules);
    }
    return &content;
}
