#include "terms.h"

enum {
    FLAG = 0x25BA
};

int32_t terms_list(const Expedition *book, const StopWords *words, Note notes[MAX_TERMS]) {
    int32_t count = 0;
    notes[count++] = (Note){FLAG, THEME_GOLD, "Goal", words->goal.text, false, false};
    if (words->emblem != NULL) {
        notes[count++] = emblem_note(words->emblem, true);
    }
    for (int32_t i = 0; i < words->relic_count; i++) {
        notes[count] = emblem_note(&book->relics->relics[words->relics[i]].emblem, true);
        notes[count++].borrowed = true;
    }
    return count;
}
