"""NERO's agents (Stanley, Bryant and Miikkulainen, 2005), OpenNERO's, and the drones that they train against."""
