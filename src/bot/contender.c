#include <stdlib.h>
#include <string.h>

#include "content/ini_fields.h"
#include "knobs.h"

static const char *const method_names[] = {
    [METHOD_RANDOM] = "random",
    [METHOD_NOVICE] = "novice",
    [METHOD_RULE] = "rule",
    [METHOD_SKETCH] = "sketch",
    [METHOD_SEARCH] = "search",
    [METHOD_SCRIPT] = "script",
    [METHOD_ONE_BRIDGE] = "one_bridge",
    [METHOD_SPELLS_ONLY] = "spells_only",
    [METHOD_SIEGE_ONLY] = "siege_only",
    NULL,
};

enum {
    SECTION_BOT,
    SECTION_STYLE,
};
static const char *const section_types[] = {[SECTION_BOT] = "bot", [SECTION_STYLE] = "style", NULL};

static const IniField own_fields[] = {
    {INI_KEY("like", FIELD_ID, Contender, like), .max = ID_SIZE},
    {INI_KEY("about", FIELD_TEXT, Contender, about), .max = ABOUT_SIZE},
    {INI_KEY("method", FIELD_WORD, Contender, method), .words = method_names},
    {INI_KEY("deck", FIELD_TEXT, Contender, deck), .max = DECK_IDS_SIZE},
};

typedef struct {
    int32_t count;
    IniField items[COUNT_OF(own_fields) + MAX_KNOBS];
} ContenderFields;

static void list_fields(ContenderFields *fields) {
    memcpy(fields->items, own_fields, sizeof own_fields);
    fields->count = COUNT_OF(own_fields);
    for (int32_t i = 0; i < knob_count(); i++) {
        const KnobType *type = knob_type(i);
        fields->items[fields->count++] =
            (IniField){.key = type->key,
                       .type = FIELD_INT,
                       .offset = offsetof(Contender, knobs) + (size_t)i * sizeof(int32_t),
                       .min = type->min,
                       .max = type->max};
    }
}

// What a section starts from. `model` may be NULL.
static Contender start_from(const Contender *model) {
    Contender contender = {.method = model == NULL ? METHOD_RANDOM : model->method};
    for (int32_t i = 0; i < knob_count(); i++) {
        contender.knobs[i] = model == NULL ? knob_type(i)->start : model->knobs[i];
    }
    return contender;
}

static bool read_contender(const IniSection *section, const ContenderFields *fields,
                           ContenderBook *book, Faults *faults) {
    const int32_t type = ini_section_type(section, section_types, faults);
    const IniEntry *like = ini_find(section, "like");
    const Contender *model = like == NULL ? NULL : contender_book_find(book, like->value);
    if (type < 0) {
        return false;
    }
    if (like != NULL && model == NULL) {
        return fault_at(faults, like->place, "no bot '%s' comes before this one", like->value);
    }
    if (contender_book_find(book, section->id) != NULL) {
        return fault_at(faults, section->place, "there is already a bot '%s'", section->id);
    }
    if (book->count == MAX_CONTENDERS) {
        return fault_at(faults, section->place, "there are more than %d bots", MAX_CONTENDERS);
    }
    Contender *contender = &book->items[book->count++];
    *contender = start_from(model);
    contender->in_league = type == SECTION_STYLE;
    return ini_heading_id(section, contender->id, sizeof contender->id, faults) &&
           ini_read_fields(section, fields->items, fields->count, contender, NULL, faults);
}

static void lend_unguarded(ContenderBook *book) {
    const Contender *model = contender_book_find(book, "unguarded");
    for (int32_t i = 0; i < book->count && model != NULL; i++) {
        Contender *contender = &book->items[i];
        contender->has_unguarded = contender != model;
        for (int32_t knob = 0; knob < knob_count(); knob++) {
            const bool lent =
                (knob_type(knob)->methods >> METHOD_SKETCH & 1U) != 0 && knob != KNOB_ABILITY_PRICE;
            contender->unguarded[knob] = (lent ? model : contender)->knobs[knob];
        }
    }
}

ContenderBook *contender_book_from_ini(const Ini *ini, Faults *faults) {
    ContenderBook *book = malloc(sizeof *book);
    if (book == NULL) {
        fault_at(faults, (Place){"bots", 1}, "out of memory");
        return NULL;
    }
    book->count = 0;
    ContenderFields fields;
    list_fields(&fields);
    bool clean = true;
    for (int32_t i = 0; i < ini->section_count && !faults_are_too_many(faults); i++) {
        clean = read_contender(&ini->sections[i], &fields, book, faults) && clean;
    }
    if (!clean) {
        free(book);
        return NULL;
    }
    lend_unguarded(book);
    return book;
}

ContenderBook *contender_book_load(DataSource source, Faults *faults) {
    Ini ini = {0};
    ContenderBook *book =
        data_read(source, "bots", &ini, faults) ? contender_book_from_ini(&ini, faults) : NULL;
    ini_free(&ini);
    return book;
}

const Contender *contender_book_find(const ContenderBook *book, const char *id) {
    for (int32_t i = 0; i < book->count; i++) {
        if (text_equal_ignoring_case(id, book->items[i].id)) {
            return &book->items[i];
        }
    }
    return NULL;
}

const Contender *contender_book_character(const ContenderBook *book, const char *id,
                                          const char *level) {
    const Contender *character = contender_book_find(book, id);
    return character != NULL && text_equal_ignoring_case(character->like, level)
               ? character
               : contender_book_find(book, level);
}

int32_t contender_partners(const Contender *contender) {
    return contender->knobs[KNOB_FOLLOW_WITH];
}

void contender_write(const ContenderBook *book, const Contender *contender, Text *text) {
    ContenderFields fields;
    list_fields(&fields);
    const Contender model = start_from(contender_book_find(book, contender->like));
    text_format(text, "[%s %s]\n",
                section_types[contender->in_league ? SECTION_STYLE : SECTION_BOT], contender->id);
    ini_write_fields(fields.items, fields.count, contender, &model, text);
}
