//! Sound synthesised with Web Audio, and vibration.

use std::cell::{Cell, OnceCell};

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioNode, AudioParam, AudioScheduledSourceNode, OscillatorType};

use super::has;
use crate::model::split_mix::SplitMix;

#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    /// White noise under a falling low-pass filter.
    Noise,
    /// Noise from a speaker that is only ever on or off.
    OneBitNoise,
}

/// One voice of a sound. Its pitch glides from the first frequency to the second as it fades.
#[derive(Clone, Copy)]
pub struct Voice {
    pub wave: Wave,
    pub hertz: (f32, f32),
    pub delay: f64,
    pub seconds: f64,
    pub volume: f32,
}

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    static HAD_GESTURE: Cell<bool> = const { Cell::new(false) };
}

/// Call during a tap or key press: browsers start, and iOS resumes, sound only inside one.
pub fn on_gesture(wants_sound: bool) {
    HAD_GESTURE.set(true);
    if wants_sound {
        CONTEXT.with(|it| it.get_or_init(open).as_ref().map(AudioContext::resume));
    }
}

fn open() -> Option<AudioContext> {
    // Safari then obeys the silent switch, and leaves the player's music playing.
    if let Ok(session) = Reflect::get(&window().navigator(), &"audioSession".into()) {
        Reflect::set(&session, &"type".into(), &"ambient".into()).ok();
    }
    AudioContext::new().ok()
}

pub fn play(voices: &[Voice]) {
    CONTEXT.with(|context| {
        if let Some(Some(context)) = context.get() {
            // A sound that fails is not worth interrupting a game for.
            voices.iter().try_for_each(|voice| sound(context, voice)).ok();
        }
    });
}

pub fn can_vibrate() -> bool {
    has(&window().navigator(), "vibrate")
}

pub fn vibrate(milliseconds: u32) {
    if HAD_GESTURE.get() && can_vibrate() {
        window().navigator().vibrate_with_duration(milliseconds);
    }
}

fn sound(context: &AudioContext, voice: &Voice) -> Result<(), JsValue> {
    let start = context.current_time() + voice.delay;
    let end = start + voice.seconds;
    let glide = |param: AudioParam, (from, to)| {
        param.set_value_at_time(from, start)?.exponential_ramp_to_value_at_time(to, end)
    };
    let tone = |shape| -> Result<(AudioScheduledSourceNode, AudioNode), JsValue> {
        let oscillator = context.create_oscillator()?;
        oscillator.set_type(shape);
        glide(oscillator.frequency(), voice.hertz)?;
        Ok((oscillator.clone().into(), oscillator.into()))
    };
    let (source, output) = match voice.wave {
        Wave::Sine => tone(OscillatorType::Sine)?,
        Wave::Triangle => tone(OscillatorType::Triangle)?,
        Wave::Square => tone(OscillatorType::Square)?,
        Wave::Noise | Wave::OneBitNoise => {
            let (source, filter) = (noise(context, voice)?, context.create_biquad_filter()?);
            glide(filter.frequency(), voice.hertz)?;
            source.connect_with_audio_node(&filter)?;
            (source, filter.into())
        }
    };
    let fade = context.create_gain()?;
    glide(fade.gain(), (voice.volume, 0.001))?;
    output.connect_with_audio_node(&fade)?.connect_with_audio_node(&context.destination())?;
    source.start_with_when(start)?;
    source.stop_with_when(end)
}

fn noise(context: &AudioContext, voice: &Voice) -> Result<AudioScheduledSourceNode, JsValue> {
    const SAMPLE_RATE: f32 = 8000.0;
    let mut numbers = SplitMix(0);
    let samples: Vec<_> = (0..(voice.seconds as f32 * SAMPLE_RATE) as u32)
        .map(|_| f32::from(numbers.next() as i8) / 128.0)
        .map(|level| if matches!(voice.wave, Wave::OneBitNoise) { level.signum() } else { level })
        .collect();
    let buffer = context.create_buffer(1, samples.len() as u32, SAMPLE_RATE)?;
    buffer.copy_to_channel(&samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    Ok(source.into())
}
