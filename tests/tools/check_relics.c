// Makes the rules of every pair of relics with decks that cover every card, of which the tests make
// only a share.
#include <stdio.h>

#include "expedition/battle_rules.h"
#include "support/shipped.h"

int main(void) {
    static Faults faults;
    RelicBook *book = relic_book_load(shipped_content(), &faults);
    const bool sound = book != NULL && battle_rules_check(book, 1, &faults);
    for (int32_t i = 0; i < min_i32(faults.count, MAX_FAULTS); i++) {
        (void)fprintf(stderr, "%s\n", faults.items[i].message);
    }
    if (sound) {
        printf("No faults in %d relics, their %d pairs, %d upgrades and %d bosses.\n",
               book->relic_count, book->relic_count * (book->relic_count - 1) / 2,
               book->upgrade_count, book->boss_count);
    }
    relic_book_free(book);
    return !sound;
}
