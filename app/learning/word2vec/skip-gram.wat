;; One step of skip-gram with negative sampling (Mikolov et al. 2013, equation 4), four numbers at a time.
;; kernel.ts lays out the memory. After a change here, run scripts/assemble-kernels.ts.
(module
  (import "layout" "memory" (memory 1 65536 shared))
  ;; Addresses and sizes in bytes. A row is a multiple of 32 bytes, padded with zeros.
  (import "layout" "rowBytes" (global $rowBytes i32))
  (import "layout" "inputs" (global $inputs i32))
  (import "layout" "outputs" (global $outputs i32))
  ;; The logistic function at 1,025 even steps from -8 to 8.
  (import "layout" "logistic" (global $logistic i32))
  ;; For each word, a 32-bit chance of keeping it and the word to take otherwise (Walker's alias method).
  (import "layout" "noise" (global $noise i32))
  ;; This thread's own: a row for the input's change, and an address and a gain for each target.
  (import "layout" "change" (global $change i32))
  (import "layout" "targets" (global $targets i32))
  (import "layout" "words" (global $words i32))
  (import "layout" "negatives" (global $negatives i32))
  (import "layout" "seed" (global $seed i64))
  (global $state (mut i64) (global.get $seed))

  ;; Moves the input vector of $context toward the output vector of $centre, and away from those of noise words.
  ;; It takes three passes over the targets, so that the processor can wait for all their rows at once.
  (func (export "learn") (param $context i32) (param $centre i32) (param $rate f32)
    (local $input i32) (local $output i32) (local $target i32) (local $end i32) (local $left i32) (local $at i32)
    (local $word i32) (local $entry i32) (local $random i64) (local $label f32) (local $rowBytes i32)
    (local $change i32) (local $low v128) (local $high v128) (local $gain v128)
    (local.set $rowBytes (global.get $rowBytes))
    (local.set $change (global.get $change))
    (local.set $input (i32.add (global.get $inputs) (i32.mul (local.get $context) (local.get $rowBytes))))

    ;; List the targets: the centre word, then noise words other than it.
    (local.set $end (global.get $targets))
    (local.set $word (local.get $centre))
    (local.set $left (global.get $negatives))
    (local.set $random (global.get $state))
    (i32.store (local.get $end) (i32.add (global.get $outputs) (i32.mul (local.get $word) (local.get $rowBytes))))
    (local.set $end (i32.add (local.get $end) (i32.const 8)))
    (loop $draw
      ;; Marsaglia's xorshift: the high half picks an entry, and the low half tosses its coin.
      (local.set $random (i64.xor (local.get $random) (i64.shl (local.get $random) (i64.const 13))))
      (local.set $random (i64.xor (local.get $random) (i64.shr_u (local.get $random) (i64.const 7))))
      (local.set $random (i64.xor (local.get $random) (i64.shl (local.get $random) (i64.const 17))))
      (local.set $word (i32.wrap_i64 (i64.shr_u
        (i64.mul (i64.shr_u (local.get $random) (i64.const 32)) (i64.extend_i32_u (global.get $words)))
        (i64.const 32))))
      (local.set $entry (i32.add (global.get $noise) (i32.shl (local.get $word) (i32.const 3))))
      (local.set $word (select
        (local.get $word)
        (i32.load offset=4 (local.get $entry))
        (i32.lt_u (i32.wrap_i64 (local.get $random)) (i32.load (local.get $entry)))))
      (i32.store (local.get $end) (i32.add (global.get $outputs) (i32.mul (local.get $word) (local.get $rowBytes))))
      (local.set $end (i32.add (local.get $end) (i32.shl (i32.ne (local.get $word) (local.get $centre)) (i32.const 3))))
      (br_if $draw (local.tee $left (i32.sub (local.get $left) (i32.const 1)))))
    (global.set $state (local.get $random))

    ;; Each target's gain is rate × (label − logistic(input · output)).
    (local.set $label (f32.const 1))
    (local.set $target (global.get $targets))
    (loop $score
      (local.set $output (i32.load (local.get $target)))
      (local.set $low (v128.const f32x4 0 0 0 0))
      (local.set $high (v128.const f32x4 0 0 0 0))
      (local.set $at (i32.const 0))
      (loop $dot
        (local.set $low (f32x4.add (local.get $low) (f32x4.mul
          (v128.load (i32.add (local.get $input) (local.get $at)))
          (v128.load (i32.add (local.get $output) (local.get $at))))))
        (local.set $high (f32x4.add (local.get $high) (f32x4.mul
          (v128.load offset=16 (i32.add (local.get $input) (local.get $at)))
          (v128.load offset=16 (i32.add (local.get $output) (local.get $at))))))
        (br_if $dot (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 32))) (local.get $rowBytes))))
      (local.set $low (f32x4.add (local.get $low) (local.get $high)))
      (local.set $entry (i32.trunc_sat_f32_s (f32.add (f32.const 512.5) (f32.mul (f32.const 64) (f32.add
        (f32.add (f32x4.extract_lane 0 (local.get $low)) (f32x4.extract_lane 1 (local.get $low)))
        (f32.add (f32x4.extract_lane 2 (local.get $low)) (f32x4.extract_lane 3 (local.get $low))))))))
      (local.set $entry (select (local.get $entry) (i32.const 0) (i32.gt_s (local.get $entry) (i32.const 0))))
      (local.set $entry (select (local.get $entry) (i32.const 1024) (i32.lt_s (local.get $entry) (i32.const 1024))))
      (f32.store offset=4 (local.get $target) (f32.mul (local.get $rate) (f32.sub
        (local.get $label)
        (f32.load (i32.add (global.get $logistic) (i32.shl (local.get $entry) (i32.const 2)))))))
      (local.set $label (f32.const 0))
      (br_if $score (i32.lt_u (local.tee $target (i32.add (local.get $target) (i32.const 8))) (local.get $end))))

    ;; change += gain × output, and output += gain × input.
    (local.set $target (global.get $targets))
    (loop $update
      (local.set $output (i32.load (local.get $target)))
      (local.set $gain (v128.load32_splat offset=4 (local.get $target)))
      (local.set $at (i32.const 0))
      (loop $row
        (local.set $low (v128.load (i32.add (local.get $output) (local.get $at))))
        (v128.store (i32.add (local.get $change) (local.get $at)) (f32x4.add
          (v128.load (i32.add (local.get $change) (local.get $at)))
          (f32x4.mul (local.get $gain) (local.get $low))))
        (v128.store (i32.add (local.get $output) (local.get $at)) (f32x4.add
          (local.get $low)
          (f32x4.mul (local.get $gain) (v128.load (i32.add (local.get $input) (local.get $at))))))
        (br_if $row (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $rowBytes))))
      (br_if $update (i32.lt_u (local.tee $target (i32.add (local.get $target) (i32.const 8))) (local.get $end))))

    ;; input += change, which is cleared for the next step.
    (local.set $at (i32.const 0))
    (loop $apply
      (v128.store (i32.add (local.get $input) (local.get $at)) (f32x4.add
        (v128.load (i32.add (local.get $input) (local.get $at)))
        (v128.load (i32.add (local.get $change) (local.get $at)))))
      (v128.store (i32.add (local.get $change) (local.get $at)) (v128.const f32x4 0 0 0 0))
      (br_if $apply (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $rowBytes))))))
