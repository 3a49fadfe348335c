// The [demo] sections.
#include "content/puzzle.h"
#include "content/rules_text.h"
#include "reader.h"

// Built-in scenes pass over the cards that modified rules lack.
static bool read_cards(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const CampaignReader *reader = context;
    Deck *cards = value;
    for (IniList list = ini_list(entry); ini_next(&list, ",");) {
        if (cards->count == MAX_DECK) {
            return fault_at(faults, entry->place, "a demo is for at most %d cards", MAX_DECK);
        }
        if (campaign_read_card(&list.item, &cards->cards[cards->count], context, faults)) {
            cards->count++;
        } else if (reader->models == NULL) {
            return false;
        }
    }
    return cards->count > 0 || fault_at(faults, entry->place, "'cards' names no card");
}

static bool read_pan(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const CampaignReader *reader = context;
    const Arena *arena = &reader->rules->arenas[reader->venue.arena];
    DemoPan *pan = value;
    IniWords words;
    ini_split(entry, &words);
    if (words.count != 3) {
        return fault_at(faults, entry->place, "%s is written SECONDS X Y", entry->key);
    }
    return ini_ticks(&words.items[0], 0, PUZZLE_TICKS, &pan->after, faults) &&
           ini_int(&words.items[1], 0, arena->width - 1, &pan->cell.x, faults) &&
           ini_int(&words.items[2], 0, arena->height - 1, &pan->cell.y, faults);
}

static bool read_scene(const IniSection *section, CampaignReader *reader, DemoScene *scene,
                       Faults *faults) {
    static const IniField fields[] = {
        {.key = "mode", .type = FIELD_CUSTOM},
        {.key = "arena", .type = FIELD_CUSTOM},
        {INI_KEY("cards", FIELD_CUSTOM, DemoScene, cards), .read = read_cards},
        {INI_KEY("length", FIELD_TICKS, DemoScene, length), .min = 1, .max = PUZZLE_TICKS,
         .required = true},
        {INI_KEY("centre", FIELD_CUSTOM, DemoScene, centre), .read = campaign_read_cell,
         .required = true},
        {INI_KEY("pan", FIELD_CUSTOM, DemoScene, pan), .read = read_pan},
        {INI_KEY("after", FIELD_TICKS, DemoScene, after), .max = PUZZLE_TICKS},
        {INI_KEY("cell", FIELD_CUSTOM, DemoScene, cell), .read = campaign_read_cell,
         .required = true},
        {INI_KEY("ability", FIELD_TICKS, DemoScene, ability), .max = PUZZLE_TICKS},
        {INI_KEY("towers_fire", FIELD_BOOL, DemoScene, towers_fire)},
        {INI_KEY("friend", FIELD_CUSTOM, DemoScene, friends), .read = campaign_read_blue_move,
         .repeats = true},
        {INI_KEY("foe", FIELD_CUSTOM, DemoScene, foes), .read = campaign_read_red_move,
         .repeats = true},
    };
    *scene = (DemoScene){.venue = reader->venue, .pan.after = NONE, .ability = NONE};
    if (!ini_read_fields(section, fields, COUNT_OF(fields), scene, reader, faults)) {
        return false;
    }
    if (scene->ability == NONE) {
        scene->ability = (2 * scene->after + scene->length) / 3;
    }
    return true;
}

bool campaign_read_demo(const IniSection *section, CampaignReader *reader, Campaign *campaign,
                        Faults *faults) {
    static const char *const kinds[] = {"duel", "crowd", "spell", NULL};
    const bool common = ini_find(section, "cards") == NULL;
    const IniEntry id = {section->place, "a demo's id, unless it has 'cards',", section->id};
    int32_t kind = 0;
    DemoScene scene;
    if ((common && !ini_word(&id, kinds, &kind, faults)) ||
        !read_scene(section, reader, &scene, faults)) {
        return false;
    }
    if (common) {
        campaign->demos[kind] = scene;
        return true;
    }
    if (campaign->card_demo_count == MAX_CARD_DEMOS) {
        return fault_at(faults, section->place, "more than %d demos with 'cards'", MAX_CARD_DEMOS);
    }
    campaign->card_demos[campaign->card_demo_count++] = scene;
    return true;
}
