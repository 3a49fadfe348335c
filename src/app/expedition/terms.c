#include "terms.h"

enum {
    FLAG = 0x25BA
};

int32_t terms_list(const Expedition *book, const StopWords *words, FoeRelicWords *relics,
                   Note notes[MAX_TERMS]) {
    int32_t count = 0;
    notes[count++] = (Note){FLAG, THEME_GOLD, "Goal", words->goal.text, false};
    if (words->emblem != NULL) {
        notes[count] = emblem_note(words->emblem, true);
        notes[count++].name = "The boss's rule";
    }
    for (int32_t i = 0; i < words->relic_count; i++) {
        const Emblem *emblem = &book->relics->relics[words->relics[i]].emblem;
        relics->names[i] = message_of("Foe's %s", emblem->name);
        relics->texts[i] = words_turned_round(emblem->about);
        notes[count++] =
            (Note){emblem->glyph, THEME_BAD, relics->names[i].text, relics->texts[i].text, true};
    }
    return count;
}
