/* wavehone's C API: optimise, check, repair, prove, measure and run AMD GPU machine code.
 *
 * A job takes bytes and gives a result. Every type is opaque, and later versions only add to this
 * file. No function throws or exits, and only a failed assertion in wavehone aborts. Any number of
 * threads may call at once, and may share a handle while none of them changes it. Strings end in
 * NUL, and are copied.
 *
 * SPDX-License-Identifier: Apache-2.0
 */
#ifndef WAVEHONE_WAVEHONE_H
#define WAVEHONE_WAVEHONE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define WAVEHONE_API __attribute__((visibility("default")))

#ifdef __cplusplus
#define WAVEHONE_AS_INT : int
extern "C" {
#else
#define WAVEHONE_AS_INT
#endif

/* Such as "0.1.0". */
WAVEHONE_API const char* wavehone_version(void);

/* ---- Options ------------------------------------------------------------------------------------
 * They mean what the command line's flags do, and a job ignores those that are not for it.
 * A setter reports nothing: if one fails, so does every job that is given the handle. */

typedef struct wavehone_options wavehone_options;

typedef enum WAVEHONE_AS_INT {
  WAVEHONE_EMIT_ASSEMBLY = 1, /* optimize, fix: --emit=asm */
  WAVEHONE_TRIM_NOPS = 2,     /* optimize: --trim-nops */
  WAVEHONE_NO_VERIFY = 3,     /* optimize: --no-verify */
  WAVEHONE_REMARKS = 4,       /* optimize: --remarks */
  WAVEHONE_DIFF = 5,          /* optimize: the report has a diff; the bytes are still given */
  WAVEHONE_STRICT = 6,        /* check, fix: warnings fail too */
  WAVEHONE_ALLOW_UNREAD = 7,  /* check, fix: --allow-unread */
  WAVEHONE_LISTING = 8,       /* analyze: --listing */
  WAVEHONE_HTML = 9,          /* analyze: the result's data is the page of --format=html */
  WAVEHONE_PEDANTIC = 10,     /* check, fix: --pedantic */
  WAVEHONE_ERRORS_ONLY = 11,  /* fix: --errors-only */
  WAVEHONE_EXPAND = 12        /* optimize: --expand */
} wavehone_flag;

/* NULL if there is no memory. */
WAVEHONE_API wavehone_options* wavehone_options_create(void);
WAVEHONE_API void wavehone_options_destroy(wavehone_options* options);

WAVEHONE_API void wavehone_options_set_cpu(wavehone_options* options, const char* cpu);
WAVEHONE_API void wavehone_options_set_features(wavehone_options* options, const char* features);
/* "none", or names with commas between them. */
WAVEHONE_API void wavehone_options_set_passes(wavehone_options* options, const char* passes);
WAVEHONE_API void wavehone_options_set_flag(wavehone_options* options, wavehone_flag flag, bool on);
WAVEHONE_API void wavehone_options_add_include_folder(wavehone_options* options, const char* path);
WAVEHONE_API void wavehone_options_define_symbol(wavehone_options* options, const char* name,
                                                 int64_t value);
WAVEHONE_API void wavehone_options_allow_rule(wavehone_options* options, const char* rule);
/* optimize: --lds, --block, --max-occupancy and --effort. */
WAVEHONE_API void wavehone_options_set_dynamic_lds(wavehone_options* options, uint32_t bytes);
WAVEHONE_API void wavehone_options_set_block(wavehone_options* options, uint32_t threads);
WAVEHONE_API void wavehone_options_set_max_occupancy(wavehone_options* options, uint32_t waves);
WAVEHONE_API void wavehone_options_set_effort(wavehone_options* options, uint32_t effort);
/* analyze: --kernel, --waves and --memory-latency. It takes --lds and --block too. */
WAVEHONE_API void wavehone_options_set_kernel(wavehone_options* options, const char* name);
WAVEHONE_API void wavehone_options_set_waves(wavehone_options* options, uint32_t waves);
WAVEHONE_API void wavehone_options_set_memory_latency(wavehone_options* options, uint32_t cycles);
/* analyze: --profile, once for each program. It is the JSON report of a profiled run. */
WAVEHONE_API void wavehone_options_add_profile(wavehone_options* options, const char* json);

/* ---- A kernel's launch --------------------------------------------------------------------------
 * It starts as one workgroup of one work-item. Its setters fail as those of options do. */

typedef struct wavehone_launch wavehone_launch;

/* NULL if there is no memory. */
WAVEHONE_API wavehone_launch* wavehone_launch_create(void);
WAVEHONE_API void wavehone_launch_destroy(wavehone_launch* launch);

/* Needed if the program has several. */
WAVEHONE_API void wavehone_launch_set_kernel(wavehone_launch* launch, const char* name);
/* How many workgroups, and how many work-items in each. */
WAVEHONE_API void wavehone_launch_set_grid(wavehone_launch* launch, uint32_t x, uint32_t y,
                                           uint32_t z);
WAVEHONE_API void wavehone_launch_set_block(wavehone_launch* launch, uint32_t x, uint32_t y,
                                            uint32_t z);
WAVEHONE_API void wavehone_launch_set_dynamic_lds(wavehone_launch* launch, uint32_t bytes);
WAVEHONE_API void wavehone_launch_set_max_steps(wavehone_launch* launch, uint64_t steps);
/* On at first; false is --no-races. */
WAVEHONE_API void wavehone_launch_set_races(wavehone_launch* launch, bool detects);
/* --profile: the reports of a completed run then hold the counts. */
WAVEHONE_API void wavehone_launch_set_profile(wavehone_launch* launch, bool profiles);
/* How many threads share the workgroups: 1 at first, which is the calling thread. */
WAVEHONE_API void wavehone_launch_set_threads(wavehone_launch* launch, uint32_t threads);
/* --atol and --rtol, for `wavehone_compare_runs`. */
WAVEHONE_API void wavehone_launch_set_tolerance(wavehone_launch* launch, double absolute,
                                                double relative);
/* Adds a range, with both ends, to --workgroups. Without any range, the whole grid runs. */
WAVEHONE_API void wavehone_launch_select_workgroups(wavehone_launch* launch, uint32_t first,
                                                    uint32_t last);

/* Each of these adds the kernel's next argument. A buffer is borrowed: `wavehone_run` reads it, and
 * writes an `inout` one back only if the kernel completes. Buffers may overlap, and then share
 * their memory in the kernel too. */
WAVEHONE_API void wavehone_launch_add_input(wavehone_launch* launch, const void* data, size_t size);
WAVEHONE_API void wavehone_launch_add_inout(wavehone_launch* launch, void* data, size_t size);
/* A number or a struct, which is copied. */
WAVEHONE_API void wavehone_launch_add_value(wavehone_launch* launch, const void* data, size_t size);
WAVEHONE_API void wavehone_launch_add_null(wavehone_launch* launch);
/* Room for an OpenCL `local` pointer. */
WAVEHONE_API void wavehone_launch_add_lds(wavehone_launch* launch, uint32_t bytes);
/* An address in any buffer or memory of the launch, or NULL. */
WAVEHONE_API void wavehone_launch_add_pointer(wavehone_launch* launch, const void* address);

/* Lends a buffer that is no argument, but that pointers lead to. Messages call it `label`. */
WAVEHONE_API void wavehone_launch_add_memory(wavehone_launch* launch, const char* label, void* data,
                                             size_t size, bool is_writable);

typedef enum WAVEHONE_AS_INT {
  WAVEHONE_F16 = 1,
  WAVEHONE_BF16 = 2,
  WAVEHONE_F32 = 3,
  WAVEHONE_F64 = 4
} wavehone_float_type;

/* Each of these describes the argument or memory that was added last. */
/* It is for the parameter of this name, or "@OFFSET". With any name, padding may be left out. */
WAVEHONE_API void wavehone_launch_mark_name(wavehone_launch* launch, const char* name);
/* Its 8 bytes at `offset` hold NULL or an address in a buffer or memory of the launch. The kernel
 * sees the matching GPU address there, and the caller keeps the original unless it is overwritten.
 */
WAVEHONE_API void wavehone_launch_mark_pointer(wavehone_launch* launch, size_t offset);
/* It holds floats, to which the tolerance applies. */
WAVEHONE_API void wavehone_launch_mark_floats(wavehone_launch* launch, wavehone_float_type type);

/* ---- Jobs ---------------------------------------------------------------------------------------
 * `data` is assembly, MIR, a code object, an offload bundle or a HIP fat binary. `name` stands for
 * it in messages, and `.include` looks beside it. `name` and `options` may be NULL.
 * A job never gives NULL, and its result is the caller's to destroy. */

typedef struct wavehone_result wavehone_result;

WAVEHONE_API wavehone_result* wavehone_optimize(const char* name, const void* data, size_t size,
                                                const wavehone_options* options);
WAVEHONE_API wavehone_result* wavehone_check(const char* name, const void* data, size_t size,
                                             const wavehone_options* options);
WAVEHONE_API wavehone_result* wavehone_fix(const char* name, const void* data, size_t size,
                                           const wavehone_options* options);
WAVEHONE_API wavehone_result* wavehone_stats(const char* name, const void* data, size_t size,
                                             const wavehone_options* options);
WAVEHONE_API wavehone_result* wavehone_analyze(const char* name, const void* data, size_t size,
                                               const wavehone_options* options);
/* `analyze` with two inputs: a program before and after a change. */
WAVEHONE_API wavehone_result* wavehone_analyze_change(const char* first_name,
                                                      const void* first_data, size_t first_size,
                                                      const char* second_name,
                                                      const void* second_data, size_t second_size,
                                                      const wavehone_options* options);
WAVEHONE_API wavehone_result* wavehone_verify(const char* first_name, const void* first_data,
                                              size_t first_size, const char* second_name,
                                              const void* second_data, size_t second_size,
                                              const wavehone_options* options);
WAVEHONE_API wavehone_result* wavehone_run(const char* name, const void* data, size_t size,
                                           const wavehone_launch* launch,
                                           const wavehone_options* options);
/* `verify --run`: runs both programs and compares their `inout` buffers, but writes none. */
WAVEHONE_API wavehone_result* wavehone_compare_runs(const char* first_name, const void* first_data,
                                                    size_t first_size, const char* second_name,
                                                    const void* second_data, size_t second_size,
                                                    const wavehone_launch* launch,
                                                    const wavehone_options* options);

/* ---- Results ------------------------------------------------------------------------------------
 * What an accessor points to lives as long as the result. A string is never NULL, but may be empty.
 * Given NULL, an accessor gives "", 0 or NULL, and `wavehone_result_status` gives bad input. */

/* The first three are the command line's exit statuses. */
typedef enum WAVEHONE_AS_INT {
  WAVEHONE_OK = 0,
  WAVEHONE_FAILED = 1, /* errors or unread code were found, a proof failed, or a kernel stopped */
  WAVEHONE_BAD_INPUT = 2,
  WAVEHONE_OUT_OF_MEMORY = 3,
  WAVEHONE_INTERNAL_ERROR = 4 /* a bug in wavehone */
} wavehone_status;

typedef enum WAVEHONE_AS_INT { WAVEHONE_WARNING = 1, WAVEHONE_ERROR = 2 } wavehone_severity;

typedef struct wavehone_finding wavehone_finding;
/* An instruction, and where it stands. */
typedef struct wavehone_site wavehone_site;

WAVEHONE_API void wavehone_result_destroy(wavehone_result* result);
WAVEHONE_API wavehone_status wavehone_result_status(const wavehone_result* result);
/* The new program, from `wavehone_optimize` and `wavehone_fix`, or the page of an analysis. A NUL
 * follows it. */
WAVEHONE_API const void* wavehone_result_data(const wavehone_result* result);
WAVEHONE_API size_t wavehone_result_size(const wavehone_result* result);
/* The command line's report, or its error messages. */
WAVEHONE_API const char* wavehone_result_text(const wavehone_result* result);
/* The report of --format=json. After an error it has at least "messages". That of
 * `wavehone_check` and `wavehone_fix` lists in "unread" the GPU code that they could not read. */
WAVEHONE_API const char* wavehone_result_json(const wavehone_result* result);
/* What `wavehone_check` found, or `wavehone_fix` left. Past the last, the finding is NULL. */
WAVEHONE_API size_t wavehone_result_finding_count(const wavehone_result* result);
WAVEHONE_API const wavehone_finding* wavehone_result_finding(const wavehone_result* result,
                                                             size_t index);

WAVEHONE_API const char* wavehone_finding_rule(const wavehone_finding* finding);
WAVEHONE_API wavehone_severity wavehone_finding_severity(const wavehone_finding* finding);
WAVEHONE_API const char* wavehone_finding_message(const wavehone_finding* finding);
WAVEHONE_API const char* wavehone_finding_remedy(const wavehone_finding* finding);
WAVEHONE_API const char* wavehone_finding_function(const wavehone_finding* finding);
WAVEHONE_API const char* wavehone_finding_target(const wavehone_finding* finding);
WAVEHONE_API const char* wavehone_finding_register(const wavehone_finding* finding);
WAVEHONE_API bool wavehone_finding_is_fixable(const wavehone_finding* finding);
/* Both are 0 unless `s_nop` is the remedy. */
WAVEHONE_API uint32_t wavehone_finding_wait_states_found(const wavehone_finding* finding);
WAVEHONE_API uint32_t wavehone_finding_wait_states_needed(const wavehone_finding* finding);
/* The instruction that comes too soon, and the one that it must wait for, or NULL. */
WAVEHONE_API const wavehone_site* wavehone_finding_consumer(const wavehone_finding* finding);
WAVEHONE_API const wavehone_site* wavehone_finding_producer(const wavehone_finding* finding);

WAVEHONE_API const char* wavehone_site_mnemonic(const wavehone_site* site);
WAVEHONE_API const char* wavehone_site_file(const wavehone_site* site);
/* From 1, or 0 if unknown. */
WAVEHONE_API uint32_t wavehone_site_line(const wavehone_site* site);
WAVEHONE_API uint32_t wavehone_site_column(const wavehone_site* site);
/* In a binary, such as "kernel+0x40". */
WAVEHONE_API const char* wavehone_site_place(const wavehone_site* site);
/* The source line, or the instruction. */
WAVEHONE_API const char* wavehone_site_excerpt(const wavehone_site* site);

#ifdef __cplusplus
}
#endif

#undef WAVEHONE_API
#undef WAVEHONE_AS_INT

#endif
