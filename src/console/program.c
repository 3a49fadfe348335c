// One state is out at a time, so a slow program skips states and never works through a backlog.
#include "program.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "console/console.h"
#include "os/clock.h"
#include "os/process.h"
#include "state_json.h"

enum {
    FLOOD_BYTES = 4096,
    SHOWN_BYTES = 48, // of a wrong answer
    // From the closing of its input until it is killed. The shorter may hold up a window.
    PATIENT_GRACE_MS = 2000,
    HASTY_GRACE_MS = 250,
    STATUS_WAIT_MS = 250, // a process closes its pipes a moment before it has a status
    STATUS_CANNOT_RUN = 126,
    STATUS_NOT_FOUND = 127,
};

typedef enum {
    LAPSE_NONSENSE,
    LAPSE_REFUSED,
    LAPSE_UNASKED,
    LAPSE_LATE,
    LAPSE_FATAL,
} Lapse;

typedef enum {
    TALK_IDLE,
    TALK_ASKING,   // a state is on its way, or has not been answered
    TALK_CUT_OFF,  // it has closed a pipe
    TALK_FINISHED, // we have closed its input
    TALK_STOPPED,  // it is gone
} Talk;

typedef struct {
    SeatPlayer player;
    int32_t seat;
    OsProcess *process;
    Talk talk;
    int64_t since_ms; // when that stage began
    Ticks asked_at;
    Json question;
    size_t sent;
    char heard[FLOOD_BYTES];
    size_t heard_size;
    bool told[LAPSE_FATAL + 1];
    SeatView view;
} Program;

static void enter(Program *program, Talk talk) {
    program->talk = talk;
    program->since_ms = os_clock_ms();
}

static int64_t waited_ms(const Program *program) {
    return os_clock_ms() - program->since_ms;
}

static void complain(Program *program, Lapse lapse, const char *what) {
    const SeatPlayer *player = &program->player;
    if (program->told[lapse]) {
        return;
    }
    program->told[lapse] = true;
    Error line;
    error_set(&line, "%s's program %s", seat_name(program->seat), what);
    if (player->tell != NULL) {
        player->tell(player->context, line.message, lapse == LAPSE_FATAL);
    } else {
        (void)fprintf(stderr, "%s\n", line.message);
    }
}

static void stop(Program *program, const char *why) {
    os_process_end(program->process);
    program->process = NULL;
    enter(program, TALK_STOPPED);
    complain(program, LAPSE_FATAL, why);
}

static void ask(Program *program, const Match *match) {
    Json *question = &program->question;
    json_free(question);
    json_begin_object(question, NULL);
    json_bool(question, "ok", true);
    state_json_add_seat(question, match, program->seat, &program->view);
    json_end_object(question);
    text_add(&question->text, "\n");
    program->sent = 0;
    program->asked_at = match_state(match)->tick;
    enter(program, TALK_ASKING);
    if (question->text.failed) {
        stop(program, "was stopped: out of memory");
    }
}

static bool is_sending(const Program *program) {
    return program->sent < program->question.text.size;
}

// False once its input has closed.
static bool send_more(Program *program) {
    const Text *text = &program->question.text;
    size_t moved = 1;
    while (moved > 0 && is_sending(program)) {
        if (!os_process_write(program->process, text->bytes + program->sent,
                              text->size - program->sent, &moved)) {
            return false;
        }
        program->sent += moved;
    }
    return true;
}

// False once its output has closed.
static bool hear_more(Program *program) {
    size_t moved = 1;
    bool open = true;
    while (moved > 0 && program->heard_size < FLOOD_BYTES) {
        open = os_process_read(program->process, program->heard + program->heard_size,
                               FLOOD_BYTES - program->heard_size, &moved);
        program->heard_size += moved;
    }
    return open;
}

static void drop_heard(Program *program, size_t used) {
    if (program->heard_size > used) {
        complain(program, LAPSE_UNASKED,
                 "wrote more than one line for a state; notes go to stderr");
    }
    program->heard_size = 0;
}

static void obey(Program *program, Match *match, size_t size) {
    Error error;
    const Obedience obedience = console_obey(match, program->seat, program->heard, size, &error);
    if (obedience != OBEDIENCE_DONE) {
        char shown[SHOWN_BYTES];
        utf8_copy_clean_bytes(shown, sizeof shown, program->heard,
                              size > 0 && program->heard[size - 1] == '\r' ? size - 1 : size);
        error_set(&error, "answered '%s' at tick %d: %s", shown, (int)program->asked_at,
                  error.message);
        complain(program, obedience == OBEDIENCE_REFUSED ? LAPSE_REFUSED : LAPSE_NONSENSE,
                 error.message);
    }
    drop_heard(program, size + 1);
    enter(program, TALK_IDLE);
}

static void note_lateness(Program *program) {
    Error what;
    error_set(&what, "has %s for %s s", is_sending(program) ? "not read its input" : "not answered",
              decimal_of(program->player.limit_ms).text);
    if (program->player.waits) {
        error_set(&what, "%s%s", what.message,
                  is_sending(program) ? "" : "; does it end each line and flush it?");
        stop(program, what.message);
    } else {
        complain(program, LAPSE_LATE, what.message);
    }
}

static void exchange(Program *program, Match *match) {
    const bool reads = send_more(program);
    const bool writes = hear_more(program);
    const char *end = memchr(program->heard, '\n', program->heard_size);
    if (program->heard_size == FLOOD_BYTES) {
        stop(program, "flooded its output, and was stopped");
    } else if (program->talk == TALK_ASKING && end != NULL && !is_sending(program)) {
        obey(program, match, (size_t)(end - program->heard));
    } else if (!reads || !writes) {
        enter(program, TALK_CUT_OFF);
    } else if (program->talk == TALK_IDLE) {
        drop_heard(program, 0);
    } else if (waited_ms(program) >= program->player.limit_ms) {
        note_lateness(program);
    }
}

static void explain_silence(Program *program) {
    int64_t status = 0;
    Error what;
    if (!os_process_has_ended(program->process, &status)) {
        if (waited_ms(program) >= STATUS_WAIT_MS) {
            stop(program, "closed its input or output, and was stopped");
        }
    } else if (status == STATUS_NOT_FOUND || status == STATUS_CANNOT_RUN) {
        stop(program, status == STATUS_NOT_FOUND ? "cannot start: the command was not found"
                                                 : "cannot start: the command is not executable");
    } else {
        error_set(&what, "ended before the match did, with status %lld", (long long)status);
        stop(program, what.message);
    }
}

static void attend(Program *program, Match *match) {
    if (program->talk == TALK_IDLE || program->talk == TALK_ASKING) {
        exchange(program, match);
    }
    if (program->talk == TALK_CUT_OFF) {
        explain_silence(program);
    }
}

static void think(void *context, Match *match, int32_t seat) {
    (void)seat;
    Program *program = context;
    const Ticks tick = match_state(match)->tick;
    const bool due = tick % PROGRAM_ASKED_EVERY == 0 && tick != program->asked_at;
    if (due || program->talk != TALK_IDLE) {
        attend(program, match);
    }
    if (due && program->talk == TALK_IDLE) {
        ask(program, match);
        attend(program, match);
    }
    while (program->player.waits &&
           (program->talk == TALK_ASKING || program->talk == TALK_CUT_OFF)) {
        if (program->talk == TALK_ASKING) {
            os_process_wait(program->process, is_sending(program),
                            (int32_t)max_i64(program->player.limit_ms - waited_ms(program), 0));
        } else {
            os_sleep_ms(1);
        }
        attend(program, match);
    }
}

static void finish(void *context) {
    Program *program = context;
    if (program->talk != TALK_STOPPED && program->talk != TALK_FINISHED) {
        os_process_close_input(program->process);
        enter(program, TALK_FINISHED);
    }
}

static void destroy(void *context) {
    Program *program = context;
    const bool hangs = program->talk == TALK_ASKING && waited_ms(program) >= HASTY_GRACE_MS;
    const int32_t grace = program->player.waits ? PATIENT_GRACE_MS : HASTY_GRACE_MS;
    int64_t status = 0;
    finish(program);
    while (program->talk == TALK_FINISHED && !hangs && waited_ms(program) < grace &&
           !os_process_has_ended(program->process, &status)) {
        os_sleep_ms(1);
    }
    os_process_end(program->process);
    json_free(&program->question);
    free(program);
}

bool program_start(const SeatPlayer *player, int32_t seat, SeatProgram *started, Error *error) {
    Program *program = calloc(1, sizeof *program);
    Error cause;
    if (program == NULL) {
        return error_set(error, "out of memory");
    }
    program->process = os_process_start(player->command, &cause);
    if (program->process == NULL) {
        free(program);
        return error_set(error, "%s's program cannot start: %s", seat_name(seat), cause.message);
    }
    program->player = *player;
    program->player.limit_ms = player->limit_ms > 0 ? player->limit_ms : PROGRAM_ANSWER_MS;
    program->seat = seat;
    program->asked_at = NONE;
    *started = (SeatProgram){.think = think, .finish = finish, .destroy = destroy};
    started->context = program;
    return true;
}
