#include "sim/history.h"

#include "sim/readout.h"

enum {
    SPELL_MEMORY = 32 // entries: how far back a blast looks for its play
};

static void add(History *history, const Rules *rules, const SimState *after, HistoryEntry entry) {
    const bool free_play = entry.kind == HISTORY_PLAYED && entry.amount == 0;
    if (history->count < MAX_HISTORY_ENTRIES / (free_play ? 2 : 1)) {
        entry.tick = after->tick;
        entry.clock = after->clock;
        entry.left = ticks_left(after, &rules->modes[after->mode]);
        history->entries[history->count++] = entry;
    }
}

// A spell that pulses is told of once.
static bool awaits_blast(const History *history, const Event *blast) {
    for (int32_t i = history->count - 1; i >= max_i32(history->count - SPELL_MEMORY, 0); i--) {
        const HistoryEntry *entry = &history->entries[i];
        if (entry->kind <= HISTORY_SPELL_HIT && entry->side == blast->side &&
            entry->subject == blast->card) {
            return entry->kind != HISTORY_SPELL_HIT;
        }
    }
    return false;
}

static int32_t count_victims(const History *history, const Rules *rules, const EventList *events,
                             const Event *blast) {
    const Card *card = blast->card != NONE ? &rules->cards[blast->card] : NULL;
    // What a spell spawns does its own harm under the same card.
    if (card == NULL || card->on_cast == NONE ||
        rules->effects[card->on_cast].summary.spawned > 0 || !awaits_blast(history, blast)) {
        return 0;
    }
    int32_t count = 0;
    for (int32_t i = 0; i < events->count; i++) {
        const Event *hit = &events->items[i];
        if (hit->kind == EVENT_DAMAGED && hit->side != blast->side && hit->card == blast->card) {
            count++;
        }
    }
    return count;
}

static bool is_whole_card(const Rules *rules, const Event *death) {
    return death->card != NONE && rules->cards[death->card].unit == death->subject &&
           rules->cards[death->card].member_count == 1;
}

// False for an event that is not worth a line.
static bool describe(const History *history, const Rules *rules, const EventList *events,
                     const Event *event, HistoryEntry *entry) {
    *entry = (HistoryEntry){.side = event->side, .subject = event->card};
    if (event->kind == EVENT_PLAYED || event->kind == EVENT_ABILITY) {
        entry->kind = event->kind == EVENT_PLAYED ? HISTORY_PLAYED : HISTORY_ABILITY;
        entry->seat = event->subject;
        entry->amount = event->amount;
    } else if (event->kind == EVENT_ECHOED) {
        entry->kind = HISTORY_ECHOED;
        entry->seat = event->subject;
    } else if (event->kind == EVENT_AREA) {
        entry->kind = HISTORY_SPELL_HIT;
        entry->amount = count_victims(history, rules, events, event);
        return entry->amount > 0;
    } else if (event->kind == EVENT_DIED) {
        entry->kind = HISTORY_DIED;
        return is_whole_card(rules, event);
    } else if (event->kind == EVENT_TOWER_FELL || event->kind == EVENT_KING_WOKE) {
        entry->kind = event->kind == EVENT_TOWER_FELL ? HISTORY_TOWER_FELL : HISTORY_KING_WOKE;
        entry->subject = event->subject;
    } else if (event->kind == EVENT_ELIXIR_RATE) {
        entry->kind = HISTORY_ELIXIR_RATE;
        entry->subject = event->amount;
    } else {
        entry->kind = HISTORY_OVERTIME;
        return event->kind == EVENT_PHASE && event->amount == PHASE_OVERTIME;
    }
    return true;
}

void history_add_tick(History *history, const Rules *rules, const SimState *after,
                      const EventList *events) {
    for (int32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        HistoryEntry entry;
        if (event->kind == EVENT_MARKED) {
            history->marks[event->subject] = (SeatMark){after->tick, event->at};
        } else if (describe(history, rules, events, event, &entry)) {
            add(history, rules, after, entry);
        }
    }
    const int32_t seconds = after->clock / TICKS_PER_SECOND;
    if (after->clock % TICKS_PER_SECOND == 0 && seconds > 0 && seconds <= MAX_HISTORY_SECONDS) {
        for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
            history->towers[seconds - 1][side] = side_tower_health(rules, after, side);
        }
    }
}

int32_t history_count_at(const History *history, Ticks tick) {
    int32_t count = history->count;
    while (count > 0 && history->entries[count - 1].tick > tick) {
        count--;
    }
    return count;
}

void history_cut(History *history, Ticks tick) {
    history->count = history_count_at(history, tick);
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (history->marks[seat].tick > tick) {
            history->marks[seat] = (SeatMark){0};
        }
    }
}

int32_t history_spent(const History *history, Side side, Ticks tick) {
    int32_t spent = 0;
    for (int32_t i = 0; i < history->count && history->entries[i].tick <= tick; i++) {
        const HistoryEntry *entry = &history->entries[i];
        if (entry->side == side && entry->kind != HISTORY_SPELL_HIT) {
            spent += entry->amount;
        }
    }
    return spent;
}

int32_t history_tower_health(const History *history, const Rules *rules, const SimState *now,
                             Side side, int32_t second) {
    if (second > 0) {
        return second * TICKS_PER_SECOND < now->clock ? history->towers[second - 1][side]
                                                      : side_tower_health(rules, now, side);
    }
    const Arena *arena = &rules->arenas[now->arena];
    int32_t full = 0;
    for (int32_t i = 0; i < arena->tower_count; i++) {
        full += mode_tower_start(rules, &rules->modes[now->mode], arena, side, i);
    }
    return full;
}
