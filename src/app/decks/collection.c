#include "collection.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "content/figures.h"

const char *const filter_names[FILTER_COUNT] = {"All cards", "Troops",     "Buildings", "Spells",
                                                "Champions", "Flyers",     "Hits air",  "Splash",
                                                "Swarms",    "Hunt towers"};
const char *const sort_names[SORT_COUNT] = {"By cost", "By name", "By kind", "By health",
                                            "By damage"};

bool filter_passes(const Rules *rules, int32_t index, Filter filter) {
    const Card *card = &rules->cards[index];
    const CardFigures figures = card_figures(rules, index);
    const bool matches[FILTER_COUNT] = {
        [FILTER_ALL] = true,
        [FILTER_TROOPS] = card->kind == CARD_TROOP,
        [FILTER_BUILDINGS] = card->kind == CARD_BUILDING,
        [FILTER_SPELLS] = card->kind == CARD_SPELL,
        [FILTER_CHAMPIONS] = card_is_champion(card),
        [FILTER_FLYERS] = figures.unit != NONE && rules->units[figures.unit].body == BODY_AIR,
        [FILTER_HITS_AIR] = ((uint32_t)figures.hits & REACH_AIR) != 0,
        [FILTER_SPLASH] = figures.hits_many,
        [FILTER_SWARMS] = figures.count > 2,
        [FILTER_TOWER_HUNTERS] = figures.hits == REACH_BUILDINGS,
    };
    return matches[filter];
}

// Lower comes first, and the name settles a tie.
static int32_t rank(const Rules *rules, int32_t index, Sort sort) {
    const Card *card = &rules->cards[index];
    const CardFigures figures = card_figures(rules, index);
    const int32_t ranks[SORT_COUNT] = {
        [SORT_COST] = card->cost,
        [SORT_NAME] = 0,
        [SORT_KIND] = (int32_t)card->kind * (MAX_ELIXIR + 1) + card->cost,
        [SORT_HEALTH] = -figures.health,
        [SORT_DAMAGE] = -figures.damage,
    };
    return ranks[sort];
}

static bool comes_before(const Rules *rules, int32_t a, int32_t b, Sort sort) {
    const int32_t difference = rank(rules, a, sort) - rank(rules, b, sort);
    return (difference != 0 ? difference : strcmp(rules->cards[a].name, rules->cards[b].name)) < 0;
}

Collection collection_of(const Rules *rules, int32_t mode, Filter filter, Sort sort) {
    Collection collection = {0};
    for (int32_t card = 0; card < rules->card_count; card++) {
        if (!mode_has_card(&rules->modes[mode], &rules->cards[card]) ||
            !filter_passes(rules, card, filter)) {
            continue;
        }
        int32_t at = collection.count++;
        for (; at > 0 && comes_before(rules, card, collection.cards[at - 1], sort); at--) {
            collection.cards[at] = collection.cards[at - 1];
        }
        collection.cards[at] = card;
    }
    return collection;
}

static bool holds(const char *text, const char *part) {
    while (*text != '\0' && !text_starts_with(text, part)) {
        text++;
    }
    return text_starts_with(text, part);
}

Collection collection_search(const Rules *rules, const Collection *all, const char *text) {
    char part[TITLE_SIZE];
    (void)snprintf(part, sizeof part, "%s", text + strspn(text, " "));
    for (size_t size = strlen(part); size > 0 && part[size - 1] == ' '; size--) {
        part[size - 1] = '\0';
    }
    Collection found = {0};
    for (int32_t i = 0; i < all->count; i++) {
        if (holds(rules->cards[all->cards[i]].name, part)) {
            found.cards[found.count++] = all->cards[i];
        }
    }
    for (int32_t i = 0; i < all->count; i++) {
        const Card *card = &rules->cards[all->cards[i]];
        if (!holds(card->name, part) && holds(card->about, part)) {
            found.cards[found.count++] = all->cards[i];
        }
    }
    return found;
}
