//! Finds the display that `--monitor` names.

use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;

use crate::diagnostic::{Diagnostic, Result};

/// `wanted` is a number from 1, or a name.
pub fn find(event_loop: &ActiveEventLoop, wanted: &str) -> Result<MonitorHandle> {
    let mut monitors: Vec<MonitorHandle> = event_loop.available_monitors().collect();
    // The system's own order may change from one start to the next.
    monitors.sort_by_key(|monitor| (monitor.position().x, monitor.position().y));
    let names: Vec<String> = monitors
        .iter()
        .map(|monitor| monitor.name().unwrap_or_default())
        .collect();
    match choose(&names, wanted) {
        Some(index) => Ok(monitors.swap_remove(index)),
        None => {
            let numbered = (1..).zip(&names);
            let listed: Vec<String> = numbered
                .map(|(number, name)| format!("{number} (`{name}`)"))
                .collect();
            let error = Diagnostic::new(format!("there is no monitor `{wanted}`"));
            Err(error.hint(format!("the choices are {}", listed.join(", "))))
        }
    }
}

fn choose(names: &[String], wanted: &str) -> Option<usize> {
    match wanted.parse::<usize>() {
        Ok(number) => (1..=names.len()).contains(&number).then(|| number - 1),
        Err(_) => names
            .iter()
            .position(|name| name.eq_ignore_ascii_case(wanted)),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_monitor_goes_by_its_number_or_its_name() {
        let names = ["eDP-1".to_owned(), "HDMI-1".to_owned()];
        let chosen = ["1", "2", "hdmi-1", "0", "3", "HDMI"].map(|it| super::choose(&names, it));
        assert_eq!(chosen, [Some(0), Some(1), Some(1), None, None, None]);
    }
}
