#include "event_sound.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"

static const float STEREO_WIDTH = 0.8F; // all on one side is tiring in headphones

static SoundRequest named(const SoundBank *bank, const char *id, Rank rank) {
    return (SoundRequest){{.sound = sounds_find(bank, id), .pitch = 1.0F, .level = 1.0F}, rank};
}

// The sound "OWNER.MOMENT", or else "any.MOMENT" at a pitch taken from the owner's name, so that a
// new card has a voice of its own before anyone writes one.
static SoundRequest owned(const SoundBank *bank, const char *owner, SoundMoment moment, Rank rank) {
    char id[SOUND_ID_SIZE];
    snprintf(id, sizeof id, "%s.%s", owner, sound_moment_name(moment));
    SoundRequest request = named(bank, id, rank);
    if (request.stroke.sound == NULL) {
        snprintf(id, sizeof id, "any.%s", sound_moment_name(moment));
        request = named(bank, id, rank);
        const uint64_t hash = hash_bytes(HASH_START, owner, strlen(owner));
        request.stroke.pitch = semitone_factor((int32_t)(hash % 11U) - 5);
    }
    return request;
}

// A mod's sounds may be older than `moment`, and have nothing for it.
static SoundRequest owned_or(const SoundBank *bank, const char *owner, SoundMoment moment,
                             SoundMoment older, Rank rank) {
    const SoundRequest request = owned(bank, owner, moment, rank);
    return request.stroke.sound != NULL ? request : owned(bank, owner, older, rank);
}

static SoundMoment cover_moment(const UnitKind *kind, Cover cover) {
    switch (cover) {
    case COVER_CLOAKED:
        return MOMENT_FADE;
    case COVER_UNDERGROUND:
        return MOMENT_SINK;
    case COVER_NONE:
        break;
    }
    return kind->hides ? MOMENT_RISE : MOMENT_APPEAR;
}

static SoundRequest choose(const SoundBank *bank, const Rules *rules, const SimState *state,
                           const Event *event, Side viewer) {
    const SoundRequest silence = {0};
    switch (event->kind) {
    case EVENT_PLAYED:
    case EVENT_ECHOED:
        return owned(bank, card_look(&rules->cards[event->card]), MOMENT_PLAY, RANK_PLAY);
    case EVENT_ABILITY:
        return owned_or(bank, card_look(&rules->cards[event->card]), MOMENT_ABILITY, MOMENT_PLAY,
                        RANK_PLAY);
    case EVENT_ATTACKED:
        return owned(bank, unit_look(&rules->units[event->subject]), MOMENT_ATTACK, RANK_FIGHT);
    case EVENT_SPECIAL:
        return owned_or(bank, unit_look(&rules->units[event->subject]), MOMENT_SPECIAL,
                        MOMENT_ATTACK, RANK_BLAST);
    case EVENT_LANDED:
        return owned(bank, unit_look(&rules->units[event->subject]), MOMENT_LAND, RANK_FIGHT);
    case EVENT_COVER:
        return owned(bank, unit_look(&rules->units[event->subject]),
                     cover_moment(&rules->units[event->subject], (Cover)event->amount), RANK_BLAST);
    case EVENT_SOUL:
        return owned(bank, unit_look(&rules->units[event->subject]), MOMENT_SOUL, RANK_FIGHT);
    case EVENT_DIED:
        return owned(bank, unit_look(&rules->units[event->subject]), MOMENT_DIE, RANK_FIGHT);
    case EVENT_AREA:
        return owned(bank, effect_look(&rules->effects[event->subject]), MOMENT_AREA, RANK_BLAST);
    case EVENT_SINGLED_OUT:
        return owned(bank, effect_look(&rules->effects[event->subject]), MOMENT_STRIKE, RANK_BLAST);
    case EVENT_FORD: // a way opens or closes, which must not drown in a fight
        return owned(bank, effect_look(&rules->effects[event->subject]),
                     event->amount != 0 ? MOMENT_ICE : MOMENT_MELT, RANK_PLAY);
    case EVENT_SIGN:
        return owned(bank, effect_look(&rules->effects[event->subject]), MOMENT_SIGN, RANK_BLAST);
    case EVENT_CRUMBLED:
        return named(bank, "match.crumble", RANK_FIGHT);
    case EVENT_CHAINED:
        return named(bank, "match.chain", RANK_FIGHT);
    case EVENT_DAMAGED:
        return event->id <= rules->arenas[state->arena].tower_count
                   ? named(bank, "match.tower_hit", RANK_FIGHT)
                   : silence;
    case EVENT_HEALED:
        return named(bank, "match.heal", RANK_FIGHT);
    case EVENT_SHIELD_LOST:
        return named(bank, "match.shield_lost", RANK_BLAST);
    case EVENT_ELIXIR:
        return named(bank, "match.elixir", RANK_BLAST);
    case EVENT_TOWER_FELL:
        return named(bank, event->side == viewer ? "match.tower_lost" : "match.tower_won",
                     RANK_NEWS);
    case EVENT_KING_WOKE:
        return named(bank, "match.king_woke", RANK_NEWS);
    case EVENT_ELIXIR_RATE:
        return event->amount > 0 ? named(bank, "match.elixir_rate", RANK_NEWS) : silence;
    case EVENT_PHASE:
        return event->amount == PHASE_OVERTIME ? named(bank, "match.overtime", RANK_NEWS) : silence;
    case EVENT_REFUSED: // the screens give these four a cue
    case EVENT_MARKED:
    case EVENT_EMOTE:
    case EVENT_PICKED:
    case EVENT_SPAWNED: // heard in what caused them
    case EVENT_DEPLOYED:
    case EVENT_LAUNCHED:
    case EVENT_STATUS:
        break;
    }
    return silence;
}

SoundRequest event_sound(const SoundBank *bank, const Rules *rules, const SimState *state,
                         const Event *event, Side viewer) {
    SoundRequest request = choose(bank, rules, state, event, viewer);
    if (event->kind != EVENT_ELIXIR_RATE && event->kind != EVENT_PHASE) {
        const Arena *arena = &rules->arenas[state->arena];
        const Distance half = arena->width * HALF_CELL;
        const Distance x = clamp_i32(arena_from_world(arena, viewer, event->at).x, -half, half);
        request.stroke.pan = STEREO_WIDTH * (float)x / (float)half;
    }
    return request;
}
