;; Products and softmax on rows of 32-bit floats, four at a time. matrix.ts lays out the memory.
;; Every size is in bytes, and a row's is a multiple of 32. After a change here, run scripts/assemble-kernels.ts.
(module
  (memory (export "memory") 1)

  (func $total (param $four v128) (result f32)
    (f32.add
      (f32.add (f32x4.extract_lane 0 (local.get $four)) (f32x4.extract_lane 1 (local.get $four)))
      (f32.add (f32x4.extract_lane 2 (local.get $four)) (f32x4.extract_lane 3 (local.get $four)))))

  ;; out[r] = matrix[r] · vector
  (func (export "dots") (param $matrix i32) (param $rows i32) (param $size i32) (param $vector i32) (param $out i32)
    (local $at i32) (local $end i32) (local $low v128) (local $high v128)
    (local.set $end (i32.add (local.get $vector) (local.get $size)))
    (loop $row
      (if (i32.eqz (local.get $rows)) (then (return)))
      (local.set $low (local.tee $high (v128.const i32x4 0 0 0 0)))
      (local.set $at (local.get $vector))
      (loop $eight
        (local.set $low (f32x4.add (local.get $low)
          (f32x4.mul (v128.load (local.get $matrix)) (v128.load (local.get $at)))))
        (local.set $high (f32x4.add (local.get $high)
          (f32x4.mul (v128.load offset=16 (local.get $matrix)) (v128.load offset=16 (local.get $at)))))
        (local.set $matrix (i32.add (local.get $matrix) (i32.const 32)))
        (br_if $eight (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 32))) (local.get $end))))
      (f32.store (local.get $out) (call $total (f32x4.add (local.get $low) (local.get $high))))
      (local.set $out (i32.add (local.get $out) (i32.const 4)))
      (local.set $rows (i32.sub (local.get $rows) (i32.const 1)))
      (br $row)))

  ;; out += Σ factors[r] × matrix[r]
  (func (export "combine") (param $matrix i32) (param $rows i32) (param $size i32) (param $factors i32) (param $out i32)
    (local $at i32) (local $end i32) (local $factor v128)
    (local.set $end (i32.add (local.get $out) (local.get $size)))
    (loop $row
      (if (i32.eqz (local.get $rows)) (then (return)))
      (local.set $factor (v128.load32_splat (local.get $factors)))
      (local.set $at (local.get $out))
      (loop $eight
        (v128.store (local.get $at) (f32x4.add (v128.load (local.get $at))
          (f32x4.mul (local.get $factor) (v128.load (local.get $matrix)))))
        (v128.store offset=16 (local.get $at) (f32x4.add (v128.load offset=16 (local.get $at))
          (f32x4.mul (local.get $factor) (v128.load offset=16 (local.get $matrix)))))
        (local.set $matrix (i32.add (local.get $matrix) (i32.const 32)))
        (br_if $eight (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 32))) (local.get $end))))
      (local.set $factors (i32.add (local.get $factors) (i32.const 4)))
      (local.set $rows (i32.sub (local.get $rows) (i32.const 1)))
      (br $row)))

  ;; Turns scores, in place, into shares of $whole. Returns the highest score, and Σ exp(score − highest).
  (func (export "softmax") (param $scores i32) (param $size i32) (param $whole f32) (result f32 f32)
    (local $at i32) (local $end i32) (local $highest f32) (local $sum f32)
    (local $four v128) (local $power v128) (local $rest v128) (local $sums v128)
    (local.set $end (i32.add (local.tee $at (local.get $scores)) (local.get $size)))
    (local.set $four (v128.load (local.get $at)))
    (loop $find
      (local.set $four (f32x4.pmax (local.get $four) (v128.load (local.get $at))))
      (br_if $find (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $end))))
    (local.set $highest (f32.max
      (f32.max (f32x4.extract_lane 0 (local.get $four)) (f32x4.extract_lane 1 (local.get $four)))
      (f32.max (f32x4.extract_lane 2 (local.get $four)) (f32x4.extract_lane 3 (local.get $four)))))

    ;; exp(x) = 2^power × exp(rest), with |rest| ≤ ln 2 / 2, where seven terms of the series are exact enough.
    ;; The floor of −40 keeps clear of subnormal numbers, which are slow.
    (local.set $at (local.get $scores))
    (loop $raise
      (local.set $four (f32x4.pmax (f32x4.splat (f32.const -40))
        (f32x4.sub (v128.load (local.get $at)) (f32x4.splat (local.get $highest)))))
      (local.set $power (f32x4.nearest (f32x4.mul (local.get $four) (f32x4.splat (f32.const 1.44269504)))))
      (local.set $rest (f32x4.sub (local.get $four) (f32x4.mul (local.get $power) (f32x4.splat (f32.const 0.69314718)))))
      (f32x4.splat (f32.const 0.00138889))
      (f32x4.mul (local.get $rest)) (f32x4.add (f32x4.splat (f32.const 0.00833333)))
      (f32x4.mul (local.get $rest)) (f32x4.add (f32x4.splat (f32.const 0.04166667)))
      (f32x4.mul (local.get $rest)) (f32x4.add (f32x4.splat (f32.const 0.16666667)))
      (f32x4.mul (local.get $rest)) (f32x4.add (f32x4.splat (f32.const 0.5)))
      (f32x4.mul (local.get $rest)) (f32x4.add (f32x4.splat (f32.const 1)))
      (f32x4.mul (local.get $rest)) (f32x4.add (f32x4.splat (f32.const 1)))
      (i32x4.add (i32x4.shl (i32x4.trunc_sat_f32x4_s (local.get $power)) (i32.const 23)))
      (local.set $four)
      (v128.store (local.get $at) (local.get $four))
      (local.set $sums (f32x4.add (local.get $sums) (local.get $four)))
      (br_if $raise (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $end))))

    (local.set $sum (call $total (local.get $sums)))
    (local.set $four (f32x4.splat (f32.div (local.get $whole) (local.get $sum))))
    (local.set $at (local.get $scores))
    (loop $share
      (v128.store (local.get $at) (f32x4.mul (v128.load (local.get $at)) (local.get $four)))
      (br_if $share (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $end))))
    (local.get $highest) (local.get $sum)))
