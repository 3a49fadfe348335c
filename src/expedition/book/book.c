// Loading an Expedition, and checking that a run can be made of it.
#include <stdlib.h>

#include "reader.h"

#define PART "expedition"

static bool act_has(const Act *act, StopKind kind) {
    bool has = false;
    for (int32_t row = 0; row < act->row_count; row++) {
        has = has || index_list_has(&act->rows[row], (int32_t)kind);
    }
    return has;
}

// Changed rules can leave an act no puzzle.
static void fight_in_place_of_puzzles(Act *act) {
    for (IndexList *row = act->rows; row < act->rows + act->row_count; row++) {
        for (int32_t i = 0; i < row->count; i++) {
            row->items[i] = row->items[i] == STOP_PUZZLE ? STOP_BATTLE : row->items[i];
        }
    }
}

static bool check_act(const Ini *ini, ExpeditionReader *reader, int32_t index, Faults *faults) {
    Act *act = &reader->book->acts[index];
    if (reader->adapts && act->puzzles.count == 0) {
        fight_in_place_of_puzzles(act);
    }
    bool clean = true;
    for (StopKind kind = STOP_BATTLE; kind <= STOP_BOSS; kind++) {
        const char *ids[MAX_FOES];
        if (kind != STOP_BOSS && !act_has(act, kind)) {
            continue;
        }
        if (ini_find_section(ini, "stop", stop_kind_id(kind)) == NULL) {
            clean = fault_at(faults, reader->act_places[index], "act %s needs a [stop %s]", act->id,
                             stop_kind_id(kind));
        } else if (stop_is_fought(kind) &&
                   expedition_list_ids(reader->book, index, kind, ids) == 0) {
            clean = fault_at(faults, reader->act_places[index], "act %d (%s) has no %s", index + 1,
                             act->id,
                             kind == STOP_BATTLE  ? "ordinary foe"
                             : kind == STOP_ELITE ? "elite foe"
                                                  : stop_kind_id(kind));
        }
    }
    return clean;
}

static bool check_whole(const Ini *ini, ExpeditionReader *reader, Place top, Faults *faults) {
    const Expedition *book = reader->book;
    if (book->act_count == 0 || book->start_count == 0 || book->level_count == 0) {
        return fault_at(faults, top, "an expedition needs an [act], a [start] and a [level]");
    }
    bool clean = true;
    for (int32_t act = 0; act < book->act_count; act++) {
        clean = check_act(ini, reader, act, faults) && clean;
    }
    int32_t full[MAX_TOWERS];
    const BattleSide side = {.deck = book->starts[0].deck};
    return clean && (battle_full_health(book->relics, &side, full) == RUN_TOWERS ||
                     fault_at(faults, top, "an expedition's arenas need %d towers", RUN_TOWERS));
}

static bool read_sections(const Ini *ini, ExpeditionReader *reader, Faults *faults) {
    const IniSection *head = ini_find_section(ini, PART, "");
    if (head == NULL) {
        return fault_at(faults, (Place){PART, 1}, "there is no [" PART "] section");
    }
    if (!book_read_section(head, reader, faults)) {
        return false;
    }
    bool clean = true;
    for (int32_t i = 0; i < ini->section_count && !faults_are_too_many(faults); i++) {
        const IniSection *section = &ini->sections[i];
        clean = (section == head || book_read_section(section, reader, faults)) && clean;
    }
    return clean && faults->count == 0 && check_whole(ini, reader, head->place, faults);
}

Expedition *expedition_from_ini(const Content *content, const Ini *ini, bool strict,
                                Faults *faults) {
    Expedition *book = calloc(1, sizeof *book);
    if (book == NULL) {
        fault_at(faults, (Place){PART, 1}, "out of memory");
        return NULL;
    }
    book->content = content;
    book->rules = &content->rules;
    book->relics = relic_book_from_ini(content, ini, strict, faults);
    book->campaign = campaign_load(content->source, book->rules, faults);
    ExpeditionReader reader = {.book = book, .adapts = !strict};
    if (book->relics == NULL || book->campaign == NULL || !read_sections(ini, &reader, faults)) {
        expedition_free(book);
        return NULL;
    }
    return book;
}

Expedition *expedition_load(const Content *content, Faults *faults) {
    const DataSource source = content->source;
    Ini ini = {0};
    Expedition *book = NULL;
    if (data_read(source, PART, &ini, faults)) {
        book = expedition_from_ini(content, &ini, !data_is_adapted(source, PART), faults);
    }
    if (book != NULL) {
        book->is_built_in = !data_is_changed(source, PART) && !data_is_changed(source, "rules") &&
                            !data_is_changed(source, "campaign");
    }
    ini_free(&ini);
    return book;
}

void expedition_free(Expedition *book) {
    if (book != NULL) {
        relic_book_free(book->relics);
        free(book->campaign);
        free(book);
    }
}
