// Who has each seat, and the turns of its bots and programs.
#include <stdio.h>
#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "internal.h"

// A log holds this as a program's level, and never the command that started it.
#define PROGRAM_LEVEL "program"
#define STAND_IN_LEVEL BOT_NORMAL

static bool is_program(const LogPlayer *player) {
    return player->kind == PLAYER_BOT && strcmp(player->level, PROGRAM_LEVEL) == 0;
}

void match_release_bot(Match *match, int32_t seat, Bot *bot) {
    bool needed = match->bots[seat] == bot;
    for (const MatchSnapshot *other = match->snapshots; other != NULL; other = other->next) {
        needed = needed || other->bots[seat] == bot;
    }
    if (!needed) {
        bot_destroy(bot);
    }
}

void match_vacate(Match *match, int32_t seat) {
    if (match->seating.holders[seat] == HOLDER_PROGRAM) {
        match->programs[seat].destroy(match->programs[seat].context);
    }
    Bot *bot = match->bots[seat];
    match->bots[seat] = NULL;
    match_release_bot(match, seat, bot);
    match->seating.holders[seat] = HOLDER_PERSON;
}

static bool put_bot(Match *match, int32_t seat, BotLevel level, Error *error) {
    Rng rng = rng_stream(match->header.seed, (uint64_t)seat);
    const MatchKind kind = match->header.kind;
    const bool has_manner = kind == MATCH_LADDER || (kind == MATCH_EXPEDITION && seat == SIDE_RED);
    const char *character = has_manner ? match->header.stage : "";
    Bot *bot = bot_create_character(&match->rules, level, character, seat, rng_next(&rng));
    if (bot == NULL) {
        return error_set(error, "out of memory");
    }
    match_vacate(match, seat);
    match->bots[seat] = bot;
    match->seating.holders[seat] = HOLDER_BOT;
    match->seating.levels[seat] = level;
    return true;
}

bool match_seat_header_bots(Match *match, Error *error) {
    match->seating.count = match->header.setup.seat_count;
    for (int32_t seat = 0; seat < match->seating.count; seat++) {
        const LogPlayer *player = &match->header.players[seat];
        match->seating.holders[seat] = match->header.network ? HOLDER_MEMBER : HOLDER_PERSON;
        // A peer's header must not seat a bot on this machine.
        if (player->kind != PLAYER_BOT || match->header.network) {
            continue;
        }
        BotLevel level = STAND_IN_LEVEL;
        if (!is_program(player) && !bot_level_parse(player->level, &level)) {
            return error_set(error, "this version has no bot of level '%s'", player->level);
        }
        if (!put_bot(match, seat, level, error)) {
            return false;
        }
    }
    return true;
}

static bool replace_header(Match *match, const LogHeader *header, Error *error) {
    if (!log_replace_header(&match->log, &match->rules, header, error)) {
        return false;
    }
    match->header = *header;
    keyframes_cut(&match->keyframes, 0); // they hold offsets into the log
    return true;
}

bool match_note_cheat(Match *match, Error *error) {
    LogHeader header = match->header;
    if (match_kind_has_one_try(header.kind) && !match_is_over(match)) {
        return error_set(error, ONE_TRY_REFUSAL);
    }
    if (header.network || (header.kind != MATCH_ORDINARY && header.kind != MATCH_LADDER)) {
        return true; // it would not be counted anyway
    }
    header.kind = MATCH_TAKE_OVER;
    snprintf(header.stage, sizeof header.stage, CONSOLE_STAGE);
    return replace_header(match, &header, error);
}

static bool name_player(Match *match, int32_t seat, LogPlayer player, Error *error) {
    if (seat < 0 || seat >= match->header.setup.seat_count) {
        return error_set(error, "the match has no seat %d", (int)seat);
    }
    if (match->header.network) {
        return true;
    }
    if (match_kind_has_one_try(match->header.kind)) {
        return error_set(error, ONE_TRY_REFUSAL);
    }
    LogHeader header = match->header;
    header.players[seat] = player;
    return replace_header(match, &header, error);
}

LogPlayer match_bot_player(BotLevel level) {
    char name[PLAYER_NAME_SIZE];
    snprintf(name, sizeof name, "%s bot", bot_level_name(level));
    name[0] = text_upper(name[0]);
    return log_player(PLAYER_BOT, name, bot_level_name(level));
}

bool match_seat_bot(Match *match, int32_t seat, BotLevel level, Error *error) {
    return name_player(match, seat, match_bot_player(level), error) &&
           put_bot(match, seat, level, error);
}

bool match_seat_person(Match *match, int32_t seat, const char *name, Error *error) {
    if (!name_player(match, seat, log_player(PLAYER_PERSON, name, NULL), error)) {
        return false;
    }
    match_vacate(match, seat);
    return true;
}

bool match_seat_program(Match *match, int32_t seat, const SeatProgram *program, Error *error) {
    if (!name_player(match, seat, log_player(PLAYER_BOT, "Program", PROGRAM_LEVEL), error)) {
        program->destroy(program->context);
        return false;
    }
    match_vacate(match, seat);
    match->programs[seat] = *program;
    match->seating.holders[seat] = HOLDER_PROGRAM;
    return true;
}

bool match_has_stand_in(const Match *match) {
    for (int32_t seat = 0; seat < match->seating.count; seat++) {
        if (match->bots[seat] != NULL && is_program(&match->header.players[seat])) {
            return true;
        }
    }
    return false;
}

LogPlayer match_offline_player(const Match *match, int32_t seat) {
    const LogPlayer *player = &match->header.players[seat];
    if (is_program(player) || match->seating.holders[seat] == HOLDER_PROGRAM) {
        return match_bot_player(STAND_IN_LEVEL);
    }
    if (!match->header.network) {
        return *player;
    }
    return match->bots[seat] != NULL ? match_bot_player(match->seating.levels[seat])
                                     : log_player(PLAYER_PERSON, player->name, NULL);
}

bool match_seat_has_bot(const Match *match, int32_t seat) {
    return seat >= 0 && seat < MAX_SEATS &&
           (match->bots[seat] != NULL || match->seating.holders[seat] == HOLDER_PROGRAM);
}

const Seating *match_seating(const Match *match) {
    return &match->seating;
}

void match_set_aim(Match *match, int32_t seat, SeatAim aim) {
    match->aims[seat] = aim;
}

SeatAim match_aim(const Match *match, int32_t seat) {
    return match->aims[seat];
}

// A side surrenders when all its people have, so a bot goes along with its team-mate.
static void follow_surrender(Match *match, int32_t seat) {
    const Seat *seats = match->state.seats;
    if (match->seating.count < MAX_SEATS || !seats[seat_mate(seat)].surrendered ||
        seats[seat].surrendered) {
        return;
    }
    CommandList pending;
    match_pending(match, seat, &pending);
    if (pending.count == 0) {
        match_submit(match, &(Command){.kind = COMMAND_SURRENDER, .seat = seat});
    }
}

void match_ask_bots(Match *match) {
    const Ticks delay = match_delay(match);
    for (int32_t seat = 0; seat < MAX_SEATS && !match_is_over(match); seat++) {
        Command command;
        if (!match_seat_has_bot(match, seat)) {
            continue;
        }
        follow_surrender(match, seat);
        if (match->seating.holders[seat] == HOLDER_PROGRAM) {
            match->programs[seat].think(match->programs[seat].context, match, seat);
        } else if (bot_think(match->bots[seat], &match->state, &match->history, delay, &command)) {
            match_submit(match, &command);
        }
    }
}

void match_finish_programs(Match *match) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        const SeatProgram *program = &match->programs[seat];
        if (match->seating.holders[seat] == HOLDER_PROGRAM && program->finish != NULL) {
            program->finish(program->context);
        }
    }
}
