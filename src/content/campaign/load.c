#include <stdlib.h>
#include <string.h>

#include "../stand_in.h"
#include "content/puzzle.h"
#include "reader.h"

#define VENUE_KEYS                                                                                 \
    {.key = "mode", .type = FIELD_CUSTOM}, {                                                       \
        .key = "arena", .type = FIELD_CUSTOM                                                       \
    }
#define TITLE(Struct)                                                                              \
    { INI_KEY("name", FIELD_TEXT, Struct, name), .max = TITLE_SIZE, .required = true }
#define SAYING(Struct, member)                                                                     \
    { INI_KEY(#member, FIELD_TEXT, Struct, member), .max = SAYING_SIZE }
#define MOVES(key, side, Struct, member)                                                           \
    INI_KEY(key, FIELD_CUSTOM, Struct, member), .read = campaign_read_##side##_move, .repeats = true

static bool has_room(const IniSection *section, int32_t count, int32_t limit, Faults *faults) {
    return count < limit ||
           fault_at(faults, section->place, "more than %d [%s] sections", limit, section->type);
}

static bool read_level(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    static const char *const levels[] = {"random", "easy", "normal", "hard", "master", NULL};
    int32_t level = 0;
    return ini_word(entry, levels, &level, faults) && ini_id(entry, value, ID_SIZE, faults);
}

static bool read_opponent(const IniSection *section, CampaignReader *reader, Campaign *campaign,
                          Faults *faults) {
    static const IniField fields[] = {
        VENUE_KEYS,
        TITLE(Opponent),
        SAYING(Opponent, about),
        SAYING(Opponent, beaten),
        {INI_KEY("level", FIELD_CUSTOM, Opponent, level), .read = read_level, .required = true},
        {INI_KEY("cards", FIELD_CUSTOM, Opponent, deck), .read = campaign_read_deck,
         .required = true},
    };
    Opponent opponent = {.venue = reader->venue};
    if (!ini_heading_id(section, opponent.id, sizeof opponent.id, faults) ||
        !has_room(section, campaign->opponent_count, MAX_OPPONENTS, faults) ||
        !ini_read_fields(section, fields, COUNT_OF(fields), &opponent, reader, faults)) {
        return false;
    }
    campaign->opponents[campaign->opponent_count++] = opponent;
    return true;
}

static bool read_puzzle(const IniSection *section, CampaignReader *reader, Campaign *campaign,
                        Faults *faults) {
    static const IniField fields[] = {
        VENUE_KEYS,
        TITLE(Puzzle),
        SAYING(Puzzle, about),
        SAYING(Puzzle, hint),
        {INI_KEY("hand", FIELD_CUSTOM, Puzzle, hand), .read = campaign_read_hand, .required = true},
        {INI_KEY("elixir", FIELD_INT, Puzzle, elixir), .max = MAX_ELIXIR, .required = true},
        {INI_KEY("allowed", FIELD_INT, Puzzle, allowed), .max = MAX_AMOUNT},
        {MOVES("push", red, Puzzle, push), .required = true},
        {MOVES("solution", blue, Puzzle, solution), .required = true},
    };
    Puzzle puzzle = {.venue = reader->venue};
    if (!ini_heading_id(section, puzzle.id, sizeof puzzle.id, faults) ||
        !has_room(section, campaign->puzzle_count, MAX_PUZZLES, faults) ||
        !ini_read_fields(section, fields, COUNT_OF(fields), &puzzle, reader, faults)) {
        return false;
    }
    for (int32_t i = 0; i < puzzle.solution.count; i++) {
        const int32_t card = puzzle.solution.items[i].card;
        if (deck_find(&puzzle.hand, card) == NONE) {
            return fault_at(faults, ini_place(section, "solution"),
                            "the solution plays %s, which is not in the hand",
                            reader->rules->cards[card].id);
        }
    }
    if (reader->models != NULL && !campaign_fit_puzzle(reader, &puzzle)) {
        return false;
    }
    campaign->puzzles[campaign->puzzle_count++] = puzzle;
    return true;
}

static bool read_spare(const IniSection *section, CampaignReader *reader, Campaign *campaign,
                       Faults *faults) {
    bool is_needed = reader->models != NULL;
    for (int32_t i = 0; i < campaign->puzzle_count; i++) {
        is_needed = is_needed && strcmp(campaign->puzzles[i].id, section->id) != 0;
    }
    return !is_needed || read_puzzle(section, reader, campaign, faults);
}

// The built-in arena that the section names, when another has had to take its place.
static const Arena *replaced_arena(const IniSection *section, const CampaignReader *reader) {
    const IniEntry *named = ini_find(section, "arena");
    if (reader->models == NULL || named == NULL ||
        strcmp(named->value, reader->rules->arenas[reader->venue.arena].id) == 0) {
        return NULL;
    }
    const int32_t arena = rules_find_arena(reader->models, named->value);
    return arena == NONE ? NULL : &reader->models->arenas[arena];
}

static bool read_tutorial(const IniSection *section, CampaignReader *reader, Campaign *campaign,
                          Faults *faults) {
    static const IniField fields[] = {
        VENUE_KEYS,
        TITLE(Tutorial),
        SAYING(Tutorial, farewell),
        {INI_KEY("cards", FIELD_CUSTOM, Tutorial, deck), .read = campaign_read_deck,
         .required = true},
    };
    if (section->id[0] != '\0') {
        return fault_at(faults, section->place, "[tutorial] takes no id");
    }
    campaign->tutorial.venue = reader->venue;
    reader->lessons_arena = replaced_arena(section, reader);
    return ini_read_fields(section, fields, COUNT_OF(fields), &campaign->tutorial, reader, faults);
}

static bool read_lesson(const IniSection *section, CampaignReader *reader, Campaign *campaign,
                        Faults *faults) {
    static const char *const untils[] = {"next", "played", "clear", "time", "crown", NULL};
    static const IniField fields[] = {
        SAYING(Lesson, say),
        {INI_KEY("until", FIELD_WORD, Lesson, until), .words = untils, .required = true},
        {INI_KEY("time", FIELD_TICKS, Lesson, time), .max = MAX_DURATION},
        {INI_KEY("card", FIELD_CUSTOM, Lesson, card), .read = campaign_read_card},
        {INI_KEY("cells", FIELD_CUSTOM, Lesson, cells), .read = campaign_read_cells},
        {INI_KEY("show_elixir", FIELD_BOOL, Lesson, show_elixir)},
        {MOVES("push", red, Lesson, push)},
    };
    Tutorial *tutorial = &campaign->tutorial;
    if (tutorial->deck.count == 0) {
        return fault_at(faults, section->place, "a lesson needs a [tutorial] with cards before it");
    }
    reader->venue = tutorial->venue;
    Lesson lesson = {.card = NONE, .time = PUZZLE_TICKS};
    if (!has_room(section, tutorial->lesson_count, MAX_LESSONS, faults) ||
        !ini_read_fields(section, fields, COUNT_OF(fields), &lesson, reader, faults)) {
        return false;
    }
    if (lesson.until == UNTIL_PLAYED && (lesson.card == NONE || lesson.cells.width == 0)) {
        return fault_at(faults, ini_place(section, "until"),
                        "'until = played' needs 'card' and 'cells'");
    }
    if (lesson.until == UNTIL_PLAYED && reader->models != NULL &&
        !campaign_fit_cells(reader, lesson.card, &lesson.cells)) {
        return false;
    }
    tutorial->lessons[tutorial->lesson_count++] = lesson;
    return true;
}

static bool read_section(const IniSection *section, CampaignReader *reader, Campaign *campaign,
                         Faults *faults) {
    static const char *const types[] = {"opponent", "puzzle", "tutorial", "lesson",
                                        "demo",     "spare",  NULL};
    static bool (*const readers[])(const IniSection *, CampaignReader *, Campaign *, Faults *) = {
        read_opponent, read_puzzle, read_tutorial, read_lesson, campaign_read_demo, read_spare};
    const int32_t type = ini_section_type(section, types, faults);
    if (type < 0) {
        return false;
    }
    reader->exact = readers[type] == read_puzzle || readers[type] == read_spare;
    reader->is_lesson = readers[type] == read_lesson;
    return campaign_read_venue(section, reader, faults) &&
           readers[type](section, reader, campaign, faults);
}

Campaign *campaign_from_ini(const Ini *ini, const Rules *rules, bool strict, Faults *faults) {
    Campaign *campaign = calloc(1, sizeof *campaign);
    CampaignReader reader = {.rules = rules, .field = malloc(sizeof(SimState))};
    if (campaign == NULL || reader.field == NULL) {
        free(campaign);
        free(reader.field);
        fault_at(faults, (Place){"campaign", 1}, "out of memory");
        return NULL;
    }
    Rules *models = strict ? NULL : stand_in_models();
    Faults ignored = {0};
    bool clean = true;
    for (int32_t i = 0; i < ini->section_count; i++) {
        const IniSection *section = &ini->sections[i];
        const bool adapts = !strict && section->origin == SECTION_PLAIN;
        reader.models = adapts ? models : NULL;
        clean = (read_section(section, &reader, campaign, adapts ? &ignored : faults) || adapts) &&
                clean;
    }
    free(models);
    free(reader.field);
    if (!clean) {
        free(campaign);
        return NULL;
    }
    return campaign;
}

Campaign *campaign_load(DataSource source, const Rules *rules, Faults *faults) {
    Ini ini = {0};
    Campaign *campaign = NULL;
    if (data_read(source, "campaign", &ini, faults)) {
        campaign = campaign_from_ini(&ini, rules, !data_is_adapted(source, "campaign"), faults);
    }
    ini_free(&ini);
    return campaign;
}
