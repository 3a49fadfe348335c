#include "support/shipped.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Noreturn void give_up(const Faults *faults) {
    for (int32_t i = 0; i < faults->count && i < MAX_FAULTS; i++) {
        (void)fprintf(stderr, "%s\n", faults->items[i].message);
    }
    abort();
}

const Content *shipped_content(void) {
    static Content *content;
    if (content == NULL) {
        Faults faults = {0};
        content = content_load((DataSource){0}, &faults);
        if (content == NULL) {
            give_up(&faults);
        }
    }
    return content;
}

const Rules *shipped_rules(void) {
    return &shipped_content()->rules;
}

Rules *shipped_rules_with(const char *extra) {
    Rules *rules = malloc(sizeof *rules);
    Faults faults = {0};
    Ini ini = {0};
    if (rules == NULL || !data_read((DataSource){0}, "rules", &ini, &faults) ||
        !ini_parse(&ini, "extra", extra, strlen(extra), &faults) ||
        !rules_from_ini(&ini, rules, &faults)) {
        give_up(&faults);
    }
    ini_free(&ini);
    return rules;
}

void shipped_looks(const char *part, Ini *ini) {
    static Faults faults;
    if (!data_read((DataSource){0}, part, ini, &faults)) {
        abort();
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < ini->section_count; i++) {
        ini->sections[kept] = ini->sections[i];
        kept += strstr(ini->sections[i].place.file, "relics.ini") == NULL;
    }
    ini->section_count = kept;
}
