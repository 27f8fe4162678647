/** What is provided for Basement Warfare: its sprites, sounds, gauges, dice and options, and the map loader. */
package playmark.basementwarfare;
